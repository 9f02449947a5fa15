func.func @width(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // want: error[syntax] at `array<i64: 1, 0>` saying `i32`
  // want: fix `array<i32: 1, 0>`
  %r = tosa.transpose %x {perms = array<i64: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
