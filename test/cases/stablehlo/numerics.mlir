func.func @scale(%x: tensor<2x3xf32>, %good: tensor<3xf32>, %scale: tensor<2xf32>) {
  // want: error[stablehlo-numeric-shape] at `2` saying `feature`
  %y = "stablehlo.batch_norm_inference"(%x, %scale, %good, %good, %good) {epsilon = 1.0e-5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}
