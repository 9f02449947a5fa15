// The types fit dimension 1, not 0.
func.func @main(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) -> tensor<2x7xf32> {
  // want: error[concat-shape] at `dim = 0`
  // want: fix `dim = 1`
  %out = stablehlo.concatenate %a, %b, dim = 0 : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<2x7xf32>
  return %out : tensor<2x7xf32>
}
