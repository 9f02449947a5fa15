func.func @f(%x: tensor<1x16x3xf32>, %k: tensor<3x3x8xf32>, %y: tensor<1x16x8xf32>) -> tensor<1x16x8xf32> {
  // want: error[loop-size] at `%y : tensor<1x16` saying `(16 - (2 * (3 - 1) + 1)) / 1 + 1 = 12`
  // want: fix `tensor.pad %x low[0, 2, 0] high[0, 2, 0]`
  %r = linalg.conv_1d_nwc_wcf {dilations = dense<2> : tensor<1xi64>} ins(%x, %k : tensor<1x16x3xf32>, tensor<3x3x8xf32>) outs(%y : tensor<1x16x8xf32>) -> tensor<1x16x8xf32>
  return %r : tensor<1x16x8xf32>
}
