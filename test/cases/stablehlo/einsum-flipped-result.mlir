func.func @flipped(%a: tensor<2x5xf32>, %b: tensor<5x3xf32>) {
  // want: error[stablehlo-dot] at `3x2` saying `gives 2x3`
  // want: fix `-> tensor<2x3xf32>`
  %flipped = stablehlo.einsum %a, %b, config = "ik,kj->ij" : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<3x2xf32>
  return
}
