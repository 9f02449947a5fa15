// A `?` in the group makes the collapsed size a `?`.
func.func @f(%src: tensor<?x4xf32>) -> tensor<8xf32> {
  // want: error[reassociation-sizes] at `tensor<8xf32>`
  // want: fix `return %out : tensor<?xf32>`
  %out = tensor.collapse_shape %src [[0, 1]] : tensor<?x4xf32> into tensor<8xf32>
  return %out : tensor<8xf32>
}
