func.func @stuck(%x: tensor<1x8x8x3xf32>, %k: tensor<3x3x3x4xf32>, %zero: tensor<1x6x6x4xf32>) {
  // want: error[loop-size] at `0` saying `strides` `positive`
  // want: first fix `[1, 1]`
  %y = linalg.conv_2d_nhwc_hwcf {strides = dense<[1, 0]> : tensor<2xi64>} ins(%x, %k : tensor<1x8x8x3xf32>, tensor<3x3x3x4xf32>) outs(%zero : tensor<1x6x6x4xf32>) -> tensor<1x6x6x4xf32>
  return
}
