// The result has two copies of each row.
func.func @main(%x: tensor<3x2xf32>) -> tensor<6x2xf32> {
  %times = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[tile-multiples] at `%times`
  // want: fix `dense<[2, 1]>`
  %out = tosa.tile %x, %times : (tensor<3x2xf32>, !tosa.shape<2>) -> tensor<6x2xf32>
  return %out : tensor<6x2xf32>
}
