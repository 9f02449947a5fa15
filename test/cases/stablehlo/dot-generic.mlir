func.func @generic(%a: tensor<2x5xf32>, %b: tensor<5x3xf32>) {
  // want: error[stablehlo-dot] at `-1` saying `rank 2`
  // want: fix `lhs_contracting_dimensions = [1]`
  %c = "stablehlo.dot_general"(%a, %b) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [-1], rhs_contracting_dimensions = [0]>}> : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<2x3xf32>
  return
}
