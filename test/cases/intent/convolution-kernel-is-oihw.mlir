// The kernel is OIHW. Resizing it would lose the weights.
func.func @f(%x: tensor<1x8x6x4xf32>, %w: tensor<16x4x3x3xf32>) -> tensor<1x8x6x16xf32> {
  // want: error[stablehlo-convolution] at `[0, 1, i, o]` saying `OIHW`
  // want: first fix `x[o, i, 0, 1]->`
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x6x4xf32>, tensor<16x4x3x3xf32>) -> tensor<1x8x6x16xf32>
  return %y : tensor<1x8x6x16xf32>
}
