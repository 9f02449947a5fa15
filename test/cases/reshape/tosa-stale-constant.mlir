// The result and its use outvote the constant.
func.func @f(%src: tensor<2x12xf32>) -> tensor<4x6xf32> {
  %dims = tosa.const_shape {values = dense<[4, 7]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[reshape-shape] at `%dims` saying `6` `7`
  // want: fix `dense<[4, 6]>`
  %out = tosa.reshape %src, %dims : (tensor<2x12xf32>, !tosa.shape<2>) -> tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}
