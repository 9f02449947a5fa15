// Swapping axes 1 and 3 is the smaller edit, but exchanges height and width.
func.func @f(%x: tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32> {
  // want: error[transpose-result] at `0, 1, 2, 3`
  // want: first fix `dims = [0, 2, 3, 1]`
  // want: fix `dims = [0, 3, 2, 1]`
  %y = stablehlo.transpose %x, dims = [0, 1, 2, 3] : (tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32>
  return %y : tensor<1x8x8x3xf32>
}
