// TOSA pools NHWC, and this input is NCHW. The result is right for the transposed input.
func.func @shrink(%x: tensor<1x6x32x24xf32>) -> tensor<1x16x12x6xf32> {
  // want: error[tosa-dimensions] at `%x` or `1x6x32x24` or `1x16x12x6` saying `NCHW`
  // want: first fix `array<i32: 0, 2, 3, 1>`
  %y = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x6x32x24xf32>) -> tensor<1x16x12x6xf32>
  return %y : tensor<1x16x12x6xf32>
}
