// Dimension 1 is in no group.
func.func @f(%src: tensor<2x3x4xf32>) -> tensor<6x4xf32> {
  // want: error[reassociation-groups] at `[2]` saying `1`
  // want: fix `[[0, 1], [2]]`
  %out = tensor.collapse_shape %src [[0], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  return %out : tensor<6x4xf32>
}
