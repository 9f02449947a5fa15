func.func @root_of_integers(%n: tensor<4xi32>) {
  // want: error[stablehlo-type] at `%n` saying `floats`
  %root = stablehlo.sqrt %n : tensor<4xi32>
  return
}
// -----
func.func @dynamic_iota() {
  // want: error[stablehlo-type] at `tensor<?xi32>` saying `static`
  %count = stablehlo.iota dim = 0 : tensor<?xi32>
  return
}
