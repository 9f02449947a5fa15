// Unlike TOSA, linalg takes a `?` only for a `?`.
func.func @f(%src: tensor<2x3xf32>, %init: tensor<3x?xf32>) -> tensor<3x?xf32> {
  // want: error[transpose-result] at `3x?`
  // want: fix `%init: tensor<3x2xf32>`
  %out = linalg.transpose ins(%src : tensor<2x3xf32>) outs(%init : tensor<3x?xf32>) permutation = [1, 0]
  return %out : tensor<3x?xf32>
}
