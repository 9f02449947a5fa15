func.func @root_of_integers(%n: tensor<4xi32>) {
  // want: error at `%n` saying `floats`
  %root = stablehlo.sqrt %n : tensor<4xi32>
  return
}
// -----
func.func @explicit_sign(%n: tensor<4xsi32>) {
  // want: error at `%n` saying `si32`
  // want: fix `stablehlo.negate %n : tensor<4xi32>`
  %minus = stablehlo.negate %n : tensor<4xsi32>
  return
}
// -----
func.func @comparison_result(%a: tensor<4xf32>) {
  // want: error at `f32` saying `booleans`
  // want: fix `-> tensor<4xi1>`
  %same = stablehlo.compare EQ, %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @dynamic_iota() {
  // want: error at `tensor<?xi32>` saying `static`
  %count = stablehlo.iota dim = 0 : tensor<?xi32>
  return
}
