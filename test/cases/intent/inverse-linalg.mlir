// The inverse permutation, on a square image.
func.func @f(%x: tensor<1x3x8x8xf32>, %out: tensor<1x8x8x3xf32>) -> tensor<1x8x8x3xf32> {
  // want: error[transpose-result] at `0, 3, 1, 2`
  // want: first fix `[0, 2, 3, 1]`
  %y = linalg.transpose ins(%x : tensor<1x3x8x8xf32>) outs(%out : tensor<1x8x8x3xf32>) permutation = [0, 3, 1, 2]
  return %y : tensor<1x8x8x3xf32>
}
