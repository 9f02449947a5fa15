func.func @right(%a: tensor<2x5xf32>, %b: tensor<5x3xf32>, %row: tensor<1x5xf32>, %open: tensor<?x5xf32>) {
  %product = stablehlo.einsum %a, %b, config = "ik,kj->ij" : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<2x3xf32>
  %stretched = stablehlo.einsum %row, %a, config = "bk,bk->b" : (tensor<1x5xf32>, tensor<2x5xf32>) -> tensor<2xf32>
  %unknown = stablehlo.einsum %row, %open, config = "bk,bk->b" : (tensor<1x5xf32>, tensor<?x5xf32>) -> tensor<7xf32>
  %batched = stablehlo.einsum %a, %b, config = "...k,kj->...j" : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<2x3xf32>
  %columns = stablehlo.unary_einsum %a, config = "ij->j" : (tensor<2x5xf32>) -> tensor<5xf32>
  return
}
// -----
func.func @wrong(%a: tensor<2x5xf32>, %b: tensor<5x3xf32>, %wide: tensor<6x3xf32>) {
  // want: error[stablehlo-dot] at `6` saying `sizes differ`
  %unequal = stablehlo.einsum %a, %wide, config = "ik,kj->ij" : (tensor<2x5xf32>, tensor<6x3xf32>) -> tensor<2x3xf32>
  // want: error[stablehlo-dot] at `%a` or `2x5` saying `names 3 dimensions`
  %deep = stablehlo.einsum %a, %b, config = "bik,kj->ij" : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<2x3xf32>
  // want: error[stablehlo-dot] at `"ij->x"` saying `no operand does`
  %stray = stablehlo.unary_einsum %a, config = "ij->x" : (tensor<2x5xf32>) -> tensor<5xf32>
  return
}
