// OHWI fits the kernel too, but OIHW goes with NCHW.
func.func @f(%x: tensor<1x3x8x6xf32>, %w: tensor<16x3x3x3xf32>) -> tensor<1x16x8x6xf32> {
  // want: error[stablehlo-convolution] at `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]` saying `NCHW`
  // want: first fix `[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]`
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x8x6xf32>, tensor<16x3x3x3xf32>) -> tensor<1x16x8x6xf32>
  return %y : tensor<1x16x8x6xf32>
}
