func.func @wrong_axis(%a: tensor<2x5xf32>, %b: tensor<5x3xf32>) -> tensor<2x3xf32> {
  // want: error[stablehlo-dot] at `1` saying `5` `3`
  // want: fix `contracting_dims = [1] x [0]`
  %c = stablehlo.dot_general %a, %b, contracting_dims = [1] x [1] : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<2x3xf32>
  return %c : tensor<2x3xf32>
}
