func.func @wrong_axis(%a: tensor<2x5xf32>, %b: tensor<5x3xf32>) -> tensor<2x3xf32> {
  // want: error at `1` saying `5` `3`
  // want: fix `contracting_dims = [1] x [0]`
  %c = stablehlo.dot_general %a, %b, contracting_dims = [1] x [1] : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<2x3xf32>
  return %c : tensor<2x3xf32>
}
// -----
func.func @batch_goes_first(%q: tensor<7x2x5xf32>, %k: tensor<9x2x5xf32>) {
  // want: error at `7x2` saying `2x7x9`
  // want: fix `-> tensor<2x7x9xf32>`
  %s = stablehlo.dot_general %q, %k, batching_dims = [1] x [1], contracting_dims = [2] x [2] : (tensor<7x2x5xf32>, tensor<9x2x5xf32>) -> tensor<7x2x9xf32>
  return
}
// -----
func.func @generic(%a: tensor<2x5xf32>, %b: tensor<5x3xf32>) {
  // want: error at `-1` saying `rank 2`
  // want: fix `lhs_contracting_dimensions = [1]`
  %c = "stablehlo.dot_general"(%a, %b) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [-1], rhs_contracting_dimensions = [0]>}> : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @matrix_by_vector(%a: tensor<2x5xf32>, %v: tensor<6xf32>) {
  // want: error at `6` saying `contracting`
  %c = stablehlo.dot %a, %v : (tensor<2x5xf32>, tensor<6xf32>) -> tensor<2xf32>
  return
}
// -----
func.func @shifted_weights(%a: tensor<2x5xf32>, %w: tensor<5x3x!quant.uniform<i8:f32, 0.5:3>>) {
  // want: error at `%w` saying `zero point`
  %c = stablehlo.dot_general %a, %w, contracting_dims = [1] x [0] : (tensor<2x5xf32>, tensor<5x3x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<2x3xf32>
  return
}
