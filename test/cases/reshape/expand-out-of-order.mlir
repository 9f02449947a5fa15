// The sizes move to where their groups are.
func.func @f(%x: tensor<8x3xf32>) {
  // want: error[reassociation-groups] at `[0, 2]`
  // want: fix `[[0, 1], [2]] output_shape [2, 4, 3] : tensor<8x3xf32> into tensor<2x4x3xf32>`
  %y = tensor.expand_shape %x [[0, 2], [1]] output_shape [2, 3, 4] : tensor<8x3xf32> into tensor<2x3x4xf32>
  return
}
