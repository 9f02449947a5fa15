func.func @wrong_axis(%x: tensor<2x5xf32>, %zero: tensor<f32>) -> tensor<2xf32> {
  // want: error[stablehlo-reduce] at `0` saying `gives 5`
  // want: fix `dimensions = [1]`
  %s = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<2x5xf32>, tensor<f32>) -> tensor<2xf32>
  return %s : tensor<2xf32>
}
