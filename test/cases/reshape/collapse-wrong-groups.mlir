// The types agree with each other, but not with the groups.
func.func @f(%src: tensor<2x3x4xf32>) -> tensor<6x4xf32> {
  // want: error[reassociation-sizes] at `[[0], [1, 2]]`
  // want: fix `[[0, 1], [2]]`
  %out = tensor.collapse_shape %src [[0], [1, 2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  return %out : tensor<6x4xf32>
}
