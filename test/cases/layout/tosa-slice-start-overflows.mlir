// The end of the slice is beyond 64 bits.
func.func @main(%x: tensor<10x6xf32>) -> tensor<4x6xf32> {
  %start = tosa.const_shape {values = dense<[9223372036854775807, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[slice-bounds] at `%start`
  %out = tosa.slice %x, %start, %size : (tensor<10x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}
