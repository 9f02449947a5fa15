// The shape is not known, but the types alone disagree.
func.func @f(%src: tensor<24xf32>, %dims: !tosa.shape<2>) -> tensor<5x5xf32> {
  // want: error at `tensor<5x5xf32>` saying `24` `25`
  %out = tosa.reshape %src, %dims : (tensor<24xf32>, !tosa.shape<2>) -> tensor<5x5xf32>
  return %out : tensor<5x5xf32>
}
