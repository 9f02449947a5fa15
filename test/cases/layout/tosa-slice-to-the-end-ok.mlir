// A size of -1 takes what is left.
// want: clean
func.func @main(%x: tensor<10x6xf32>) -> tensor<3x6xf32> {
  %start = tosa.const_shape {values = dense<[7, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[-1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %out = tosa.slice %x, %start, %size : (tensor<10x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x6xf32>
  return %out : tensor<3x6xf32>
}
