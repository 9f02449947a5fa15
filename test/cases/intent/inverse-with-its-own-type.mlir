// The transpose agrees with itself, and its use shows that the inverse was meant.
func.func @f(%x: tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32> {
  %t = stablehlo.transpose %x, dims = [0, 3, 1, 2] : (tensor<1x3x8x8xf32>) -> tensor<1x8x3x8xf32>
  // want: error[type-mismatch] at `8x3`
  // want: first fix `dims = [0, 2, 3, 1]`
  %y = stablehlo.abs %t : tensor<1x8x8x3xf32>
  return %y : tensor<1x8x8x3xf32>
}
