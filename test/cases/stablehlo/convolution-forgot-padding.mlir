func.func @forgot_padding(%x: tensor<1x9x4xf32>, %k: tensor<3x4x8xf32>) {
  // want: error[stablehlo-convolution] at `5` saying `1x4x8`
  // want: fix `-> tensor<1x4x8xf32>`
  %y = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x9x4xf32>, tensor<3x4x8xf32>) -> tensor<1x5x8xf32>
  return
}
