// want: clean
// Outside TOSA, a `?` may be 0.
func.func @f(%src: tensor<?x7xf32>, %dims: tensor<2xindex>) -> tensor<0x3xf32> {
  %out = tensor.reshape %src(%dims) : (tensor<?x7xf32>, tensor<2xindex>) -> tensor<0x3xf32>
  return %out : tensor<0x3xf32>
}
