// The uses agree with the result, so the padding is the slip.
func.func @f(%x: tensor<1x8x6x4xf32>, %w: tensor<5x5x4x16xf32>) -> tensor<1x8x6x16xf32> {
  // want: error[stablehlo-convolution] at `1x8x6x16`
  // want: first fix `[[2, 2], [2, 2]]`
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[2, 1], [2, 2]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x6x4xf32>, tensor<5x5x4x16xf32>) -> tensor<1x8x6x16xf32>
  return %y : tensor<1x8x6x16xf32>
}
