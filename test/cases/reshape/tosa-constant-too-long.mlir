// The fix shortens the constant and both of its types.
func.func @f(%src: tensor<24xf32>) -> tensor<4x6xf32> {
  %dims = tosa.const_shape {values = dense<[4, 3, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // want: error[reshape-shape] at `%dims` saying `3 entries` `rank 2`
  // want: fix `dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>`
  %out = tosa.reshape %src, %dims : (tensor<24xf32>, !tosa.shape<3>) -> tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}
