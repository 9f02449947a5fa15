// want: clean
// Both dilations and a negative padding: (4 - 1) * 2 + 1 - 1 + 2 = 8, for a window of 5.
func.func @dilated(%x: tensor<1x4x4xf32>, %k: tensor<3x4x8xf32>) {
  %y = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[f, b, 0], window = {pad = [[-1, 2]], lhs_dilate = [2], rhs_dilate = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x4xf32>, tensor<3x4x8xf32>) -> tensor<8x1x4xf32>
  return
}
