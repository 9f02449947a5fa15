// The inverse of the right permutation was written. [0, 3, 2, 1] fits the sizes too, but swaps height and width.
func.func @to_nhwc(%x: tensor<1x3x224x224xf32>) -> tensor<1x224x224x3xf32> {
  // want: error[transpose-result] at `0, 3, 1, 2` or `1x224x224x3`
  // want: first fix `array<i32: 0, 2, 3, 1>`
  %t = tosa.transpose %x {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x3x224x224xf32>) -> tensor<1x224x224x3xf32>
  return %t : tensor<1x224x224x3xf32>
}
