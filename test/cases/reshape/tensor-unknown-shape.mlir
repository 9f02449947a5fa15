// The shape is not known, but the types alone disagree.
func.func @f(%src: tensor<24xf32>, %dims: tensor<2xindex>) -> tensor<5x5xf32> {
  // want: error[reshape-count] at `tensor<5x5xf32>` saying `24` `25`
  // want: fix `-> tensor<4x6xf32>`
  %out = tensor.reshape %src(%dims) : (tensor<24xf32>, tensor<2xindex>) -> tensor<5x5xf32>
  return %out : tensor<5x5xf32>
}
