// Rows of 3 never make 8 elements.
func.func @f(%src: tensor<?x3xf32>) -> tensor<8xf32> {
  %dims = tosa.const_shape {values = dense<[8]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // want: error[reshape-count] at `%dims` saying `multiple of 3` `8`
  %out = tosa.reshape %src, %dims : (tensor<?x3xf32>, !tosa.shape<1>) -> tensor<8xf32>
  return %out : tensor<8xf32>
}
