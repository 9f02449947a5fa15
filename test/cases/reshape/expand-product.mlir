// 4x8 is not 28; the fix changes output_shape and the type together.
func.func @f(%src: tensor<28xf32>) -> tensor<4x8xf32> {
  // want: error[reassociation-sizes] at `4x8` saying `32` `28`
  // want: fix `[4, 7] : tensor<28xf32> into tensor<4x7xf32>`
  %out = tensor.expand_shape %src [[0, 1]] output_shape [4, 8] : tensor<28xf32> into tensor<4x8xf32>
  return %out : tensor<4x8xf32>
}
