func.func @forgets_the_groups(%a: tensor<9x4xf32>, %b: tensor<4x6xf32>, %sizes: tensor<3xi32>) {
  // want: error[stablehlo-dot] at `9x6` saying `gives 3x9x6`
  // want: fix `-> tensor<3x9x6xf32>`
  %c = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [], rhs_batching_dimensions = [], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [1], rhs_group_dimensions = []>} : (tensor<9x4xf32>, tensor<4x6xf32>, tensor<3xi32>) -> tensor<9x6xf32>
  return
}
