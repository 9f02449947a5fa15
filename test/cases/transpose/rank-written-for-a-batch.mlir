func.func @written_for_a_batch(%x: tensor<2x3xf32>) -> tensor<1x3x2xf32> {
  // want: error[transpose-permutation] at `array<i32: 0, 2, 1>` saying `3 entries`
  // want: fix `array<i32: 1, 0>`
  %r = tosa.transpose %x {perms = array<i32: 0, 2, 1>} : (tensor<2x3xf32>) -> tensor<1x3x2xf32>
  return %r : tensor<1x3x2xf32>
}
