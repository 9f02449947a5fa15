// Either 3 may be the typo; height stays before width.
func.func @f(%x: tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32> {
  // want: error[transpose-permutation] at `3`
  // want: first fix `dims = [0, 2, 3, 1]`
  %y = stablehlo.transpose %x, dims = [0, 3, 3, 1] : (tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32>
  return %y : tensor<1x8x8x3xf32>
}
