// No groups give 8x3, so the result changes with them.
func.func @f(%x: tensor<2x3x4xf32>) {
  // want: error[reassociation-groups] at `[0, 2]`
  // want: fix `[[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>`
  %y = tensor.collapse_shape %x [[0, 2], [1]] : tensor<2x3x4xf32> into tensor<8x3xf32>
  return
}
