// Only the values show that 5x7 is not 28.
func.func @f(%days: tensor<28xf32>) -> tensor<?x7xf32> {
  %c5 = arith.constant 5 : index
  %src = tensor.cast %days : tensor<28xf32> to tensor<?xf32>
  // want: warning[reassociation-undefined] at `[%c5, 7]` saying `35` `28`
  %out = tensor.expand_shape %src [[0, 1]] output_shape [%c5, 7] : tensor<?xf32> into tensor<?x7xf32>
  return %out : tensor<?x7xf32>
}
