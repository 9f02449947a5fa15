func.func @rows(%a: tensor<2x9x4xf32>, %b: tensor<3x2x4x6xf32>, %sizes: tensor<2x3xi32>) {
  %c = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2], lhs_ragged_dimensions = [1], rhs_group_dimensions = [0]>} : (tensor<2x9x4xf32>, tensor<3x2x4x6xf32>, tensor<2x3xi32>) -> tensor<2x9x6xf32>
  return
}
// -----
func.func @contracted(%a: tensor<9x4xf32>, %b: tensor<4x6xf32>, %sizes: tensor<3xi32>) {
  %c = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [], rhs_batching_dimensions = [], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [1], rhs_group_dimensions = []>} : (tensor<9x4xf32>, tensor<4x6xf32>, tensor<3xi32>) -> tensor<3x9x6xf32>
  return
}
// -----
func.func @batches(%a: tensor<2x9x4xf32>, %b: tensor<2x4x6xf32>, %sizes: tensor<3xi32>) {
  %c = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = []>} : (tensor<2x9x4xf32>, tensor<2x4x6xf32>, tensor<3xi32>) -> tensor<2x9x6xf32>
  return
}
// -----
func.func @too_few_matrices(%a: tensor<9x4xf32>, %b: tensor<2x4x6xf32>, %sizes: tensor<3xi32>) {
  // want: error[stablehlo-dot] at `2` or `3` saying `group sizes differ`
  %c = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [], rhs_batching_dimensions = [], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<9x4xf32>, tensor<2x4x6xf32>, tensor<3xi32>) -> tensor<9x6xf32>
  return
}
// -----
func.func @no_matrix_for_each_group(%a: tensor<9x4xf32>, %b: tensor<4x6xf32>, %sizes: tensor<3xi32>) {
  // want: error[stablehlo-dot] at `[]` saying `there must be one`
  %c = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [], rhs_batching_dimensions = [], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [0], rhs_group_dimensions = []>} : (tensor<9x4xf32>, tensor<4x6xf32>, tensor<3xi32>) -> tensor<9x6xf32>
  return
}
// -----
func.func @lists_for_another_batch(%a: tensor<2x9x4xf32>, %b: tensor<3x2x4x6xf32>, %sizes: tensor<5x3xi32>) {
  // want: error[stablehlo-dot] at `5` saying `gives 2x?`
  %c = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2], lhs_ragged_dimensions = [1], rhs_group_dimensions = [0]>} : (tensor<2x9x4xf32>, tensor<3x2x4x6xf32>, tensor<5x3xi32>) -> tensor<2x9x6xf32>
  return
}
