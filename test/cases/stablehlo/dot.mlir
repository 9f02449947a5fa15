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
