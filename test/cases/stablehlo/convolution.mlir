func.func @forgot_padding(%x: tensor<1x9x4xf32>, %k: tensor<3x4x8xf32>) {
  // want: error at `5` saying `1x4x8`
  // want: fix `-> tensor<1x4x8xf32>`
  %y = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x9x4xf32>, tensor<3x4x8xf32>) -> tensor<1x5x8xf32>
  return
}
// -----
func.func @depthwise(%x: tensor<1x9x4xf32>, %k: tensor<3x1x8xf32>) {
  // want: error at `1` saying `4 features`
  // want: fix `feature_group_count = 4`
  %y = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x9x4xf32>, tensor<3x1x8xf32>) -> tensor<1x7x8xf32>
  return
}
// -----
func.func @zero_stride(%x: tensor<1x9x4xf32>, %k: tensor<3x4x8xf32>) {
  // want: error at `0` saying `positive`
  // want: fix `stride = [1]`
  %y = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [0]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x9x4xf32>, tensor<3x4x8xf32>) -> tensor<1x7x8xf32>
  return
}
// -----
// Both dilations and a negative padding: (4 - 1) * 2 + 1 - 1 + 2 = 8, for a window of 5.
func.func @dilated(%x: tensor<1x4x4xf32>, %k: tensor<3x4x8xf32>) {
  %y = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[f, b, 0], window = {pad = [[-1, 2]], lhs_dilate = [2], rhs_dilate = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x4xf32>, tensor<3x4x8xf32>) -> tensor<8x1x4xf32>
  return
}
