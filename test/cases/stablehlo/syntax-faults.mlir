func.func @direction(%a: tensor<4xf32>) {
  // want: error[syntax] at `GREATER` saying `GT`
  %c = stablehlo.compare GREATER, %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  return
}
// -----
func.func @keyword(%a: tensor<4x2xf32>) {
  // want: error[syntax] at `perm` saying `dims`
  %t = stablehlo.transpose %a, perm = [1, 0] : (tensor<4x2xf32>) -> tensor<2x4xf32>
  return
}
// -----
func.func @field(%a: tensor<4xf32>) {
  // want: error[syntax] at `lhs_contracting_dims` saying `lhs_contracting_dimensions`
  %d = "stablehlo.dot_general"(%a, %a) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dims = [0]>} : (tensor<4xf32>, tensor<4xf32>) -> tensor<f32>
  return
}
