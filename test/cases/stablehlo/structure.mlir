func.func @third_operand(%a: tensor<4xf32>, %extra: tensor<4xf32>) {
  // want: error[stablehlo-structure] at `%extra` saying `2 operands` `has 3`
  %sum = stablehlo.add %a, %a, %extra : tensor<4xf32>
  return
}
// -----
func.func @attribute_kind(%a: tensor<4x2xf32>) {
  // want: error[stablehlo-structure] at `[1, 0]` saying `array<i64`
  %t = "stablehlo.transpose"(%a) {permutation = [1, 0]} : (tensor<4x2xf32>) -> tensor<2x4xf32>
  return
}
// -----
func.func @missing_region(%a: tensor<4xf32>) {
  // want: error[stablehlo-structure] at `stablehlo.sort` saying `1 region`
  %t = "stablehlo.sort"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  return
}
