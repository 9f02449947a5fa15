func.func @misspelt_attribute(%a: tensor<4x2xf32>) {
  // want: error[stablehlo-structure] at `permutaton` saying `permutation`
  // want: fix `{permutation = array`
  %t = "stablehlo.transpose"(%a) {permutaton = array<i64: 1, 0>} : (tensor<4x2xf32>) -> tensor<2x4xf32>
  return
}
