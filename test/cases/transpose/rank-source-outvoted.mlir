func.func @source_outvoted(%x: tensor<2x3x4xf32>) -> tensor<3x2xf32> {
  // want: error[transpose-permutation] at `array<i32: 1, 0>` saying `2 entries`
  // want: fix `(tensor<2x3xf32>) ->`
  %r = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3x4xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
