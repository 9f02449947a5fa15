// Only -1 means inferred.
func.func @f(%src: tensor<24xf32>) -> tensor<?x6xf32> {
  %dims = tosa.const_shape {values = dense<[-2, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[reshape-shape] at `%dims` saying `-2`
  // want: fix `dense<[-1, 6]>`
  %out = tosa.reshape %src, %dims : (tensor<24xf32>, !tosa.shape<2>) -> tensor<?x6xf32>
  return %out : tensor<?x6xf32>
}
