// MLIR's verifier crashes on this.
func.func @main(%a: tensor<5xf32>) -> tensor<10xf32> {
  // want: error[dimension-index] at `-1`
  // want: fix `dim(0)`
  %out = tensor.concat dim(-1) %a, %a : (tensor<5xf32>, tensor<5xf32>) -> tensor<10xf32>
  return %out : tensor<10xf32>
}
