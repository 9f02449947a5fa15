// output_shape lists the static sizes too.
func.func @f(%d: tensor<?xf32>, %n: index) {
  // want: error[reassociation-sizes] at `[%n]`
  // want: fix `output_shape [%n, 4]`
  %y = tensor.expand_shape %d [[0, 1]] output_shape [%n] : tensor<?xf32> into tensor<?x4xf32>
  return
}
