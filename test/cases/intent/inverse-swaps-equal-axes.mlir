// The inverse fits too, but swaps the two axes of size 8.
func.func @f(%x: tensor<2x4x8x8xf32>) -> tensor<2x8x4x8xf32> {
  // want: error[transpose-result] at `3, 1` or `4x8`
  // want: first fix `[0, 2, 1, 3]`
  // want: fix `[0, 3, 1, 2]`
  %y = stablehlo.transpose %x, dims = [0, 2, 3, 1] : (tensor<2x4x8x8xf32>) -> tensor<2x8x4x8xf32>
  return %y : tensor<2x8x4x8xf32>
}
