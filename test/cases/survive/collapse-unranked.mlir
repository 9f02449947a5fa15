// MLIR's verifier would read a rank that is not there.
func.func @f(%src: tensor<*xf32>) -> tensor<6xf32> {
  // want: error[reassociation-groups] at `tensor<*xf32>` saying `unranked`
  %out = tensor.collapse_shape %src [[0, 1]] : tensor<*xf32> into tensor<6xf32>
  return %out : tensor<6xf32>
}
