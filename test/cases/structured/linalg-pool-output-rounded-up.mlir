// A window of 3 with stride 2 fits 6 times into 14 columns. A seventh would need a fifteenth column.
func.func @shrink(%img: tensor<1x9x14x8xf32>, %window: tensor<3x3xf32>) {
  %acc = arith.constant dense<0xFF800000> : tensor<1x4x7x8xf32>
  // want: error[loop-size] at `1x4x7x8` or `%acc` or `1x9x14x8` or `%img` saying `6` `7`
  // want: fix `tensor<1x4x6x8xf32>`
  %out = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>} ins(%img, %window : tensor<1x9x14x8xf32>, tensor<3x3xf32>) outs(%acc : tensor<1x4x7x8xf32>) -> tensor<1x4x7x8xf32>
  return
}
