// ONNX copies a size with 0; TOSA needs the size itself.
func.func @f(%src: tensor<6x5x2xf32>) -> tensor<?x?xf32> {
  %dims = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[reshape-shape] at `%dims` saying `0`
  // want: fix `dense<[6, -1]>`
  %out = tosa.reshape %src, %dims : (tensor<6x5x2xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %out : tensor<?x?xf32>
}
