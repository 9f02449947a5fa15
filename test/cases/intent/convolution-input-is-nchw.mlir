// The input is NCHW, but the dimension numbers say NHWC. Feature groups would fit too, and mean something else.
func.func @stem(%x: tensor<1x3x32x24xf32>, %w: tensor<3x3x3x8xf32>) -> tensor<1x32x24x8xf32> {
  // want: error[stablehlo-convolution] at `(%x` or `[b, 0, 1, f]x` or `1x3x32x24` or `3x3x3x8` or `feature_group_count = 1`
  // want: first fix `dim_numbers = [b, f, 0, 1]x`
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x32x24xf32>, tensor<3x3x3x8xf32>) -> tensor<1x32x24x8xf32>
  return %y : tensor<1x32x24x8xf32>
}
