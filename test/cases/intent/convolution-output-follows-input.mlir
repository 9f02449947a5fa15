// The result fits either layout, so it has that of the input.
func.func @f(%x: tensor<1x16x16x3xf32>, %w: tensor<3x3x3x8xf32>) -> tensor<1x8x8x8xf32> {
  // want: error[stablehlo-convolution] at `[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]`
  // want: first fix `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {stride = [2, 2], pad = [[0, 1], [0, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x16x16x3xf32>, tensor<3x3x3x8xf32>) -> tensor<1x8x8x8xf32>
  return %y : tensor<1x8x8x8xf32>
}
