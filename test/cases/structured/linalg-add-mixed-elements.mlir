// linalg.add does not convert, so its operands need one element type.
func.func @residual(%a: tensor<6xf32>, %b: tensor<6xi8>, %dst: tensor<6xf32>) -> tensor<6xf32> {
  // want: error[syntax] at `tensor<6xi8>` or `%b` or `linalg.add`
  %out = linalg.add ins(%a, %b : tensor<6xf32>, tensor<6xi8>) outs(%dst : tensor<6xf32>) -> tensor<6xf32>
  return %out : tensor<6xf32>
}
