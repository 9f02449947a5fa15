// The inverse permutation, on a square image.
func.func @f(%x: tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32> {
  // want: error[transpose-result] at `0, 3, 1, 2`
  // want: first fix `dims = [0, 2, 3, 1]`
  %y = stablehlo.transpose %x, dims = [0, 3, 1, 2] : (tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32>
  return %y : tensor<1x8x8x3xf32>
}
