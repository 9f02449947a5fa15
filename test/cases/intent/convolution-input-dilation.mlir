// A stride of 2 would fit too, but would undo the dilation only by chance.
func.func @f(%x: tensor<1x16x4xf32>, %w: tensor<3x4x8xf32>) -> tensor<1x16x8xf32> {
  // want: error[stablehlo-convolution] at `16`
  // want: first fix `lhs_dilate = [1]`
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[1, 1]], lhs_dilate = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x16x4xf32>, tensor<3x4x8xf32>) -> tensor<1x16x8xf32>
  return %y : tensor<1x16x8xf32>
}
