// The groups are sound, and the result has a dimension too many.
func.func @f(%src: tensor<2x3x4xf32>) -> tensor<2x12x5xf32> {
  // want: error[reassociation-groups] at `[[0], [1, 2]]` saying `2 groups` `rank 3`
  // want: fix `return %out : tensor<2x12xf32>`
  %out = tensor.collapse_shape %src [[0], [1, 2]] : tensor<2x3x4xf32> into tensor<2x12x5xf32>
  return %out : tensor<2x12x5xf32>
}
