func.func @matrix_by_vector(%a: tensor<2x5xf32>, %v: tensor<6xf32>) {
  // want: error[stablehlo-dot] at `6` saying `contracting`
  %c = stablehlo.dot %a, %v : (tensor<2x5xf32>, tensor<6xf32>) -> tensor<2xf32>
  return
}
// -----
func.func @shifted_weights(%a: tensor<2x5xf32>, %w: tensor<5x3x!quant.uniform<i8:f32, 0.5:3>>) {
  // want: error[stablehlo-dot] at `%w` saying `zero point`
  %c = stablehlo.dot_general %a, %w, contracting_dims = [1] x [0] : (tensor<2x5xf32>, tensor<5x3x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<2x3xf32>
  return
}
// -----
func.func @integer_algorithm(%a: tensor<2x5xf32>, %b: tensor<5x3xf32>) {
  // want: error[stablehlo-dot] at `i32` saying `accumulation_type must be a float type`
  %c = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = i32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<2x3xf32>
  return
}
