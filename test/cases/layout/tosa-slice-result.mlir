// The slice has 4 rows, as the use agrees.
func.func @main(%x: tensor<10x6xf32>) -> tensor<4x6xf32> {
  %start = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[4, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[slice-shape] at `tensor<5x6xf32>`
  // want: fix `-> tensor<4x6xf32>`
  %out = tosa.slice %x, %start, %size : (tensor<10x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<5x6xf32>
  return %out : tensor<4x6xf32>
}
