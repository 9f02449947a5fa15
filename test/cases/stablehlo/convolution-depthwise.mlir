func.func @depthwise(%x: tensor<1x9x4xf32>, %k: tensor<3x1x8xf32>) {
  // want: error[stablehlo-convolution] at `1` saying `4 features`
  // want: fix `feature_group_count = 4`
  %y = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x9x4xf32>, tensor<3x1x8xf32>) -> tensor<1x7x8xf32>
  return
}
