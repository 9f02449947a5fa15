// MLIR accepts negative entries without a word.
func.func @f(%src: tensor<28xf32>) -> tensor<4x7xf32> {
  // want: error[reassociation-sizes] at `-1`
  // want: fix `output_shape [4, 7]`
  %out = tensor.expand_shape %src [[0, 1]] output_shape [-1, 7] : tensor<28xf32> into tensor<4x7xf32>
  return %out : tensor<4x7xf32>
}
