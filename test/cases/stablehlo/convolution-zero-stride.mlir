func.func @zero_stride(%x: tensor<1x9x4xf32>, %k: tensor<3x4x8xf32>) {
  // want: error[stablehlo-convolution] at `0` saying `positive`
  // want: fix `stride = [1]`
  %y = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [0]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x9x4xf32>, tensor<3x4x8xf32>) -> tensor<1x7x8xf32>
  return
}
