// The size works out to [8, 6], from row 3 of 10.
func.func @main(%x: tensor<10x6xf32>) -> tensor<?x6xf32> {
  %start = tosa.const_shape {values = dense<[3, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %half = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.add_shape %half, %half : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  // want: error[slice-bounds] at `%size` or `%start` saying `8` `10`
  %out = tosa.slice %x, %start, %size : (tensor<10x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xf32>
  return %out : tensor<?x6xf32>
}
