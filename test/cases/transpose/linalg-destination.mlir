// The fix goes back to the definition of the destination.
func.func @f(%src: tensor<2x3xf32>) -> tensor<3x4xf32> {
  %init = tensor.empty() : tensor<3x4xf32>
  // want: error[transpose-result] at `3x4`
  // want: fix `tensor.empty() : tensor<3x2xf32>`
  %out = linalg.transpose ins(%src : tensor<2x3xf32>) outs(%init : tensor<3x4xf32>) permutation = [1, 0]
  return %out : tensor<3x4xf32>
}
