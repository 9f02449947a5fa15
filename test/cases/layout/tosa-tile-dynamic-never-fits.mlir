// Three copies of anything do not make 7.
func.func @main(%x: tensor<?x2xf32>) -> tensor<7x2xf32> {
  %times = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[tile-shape] at `tensor<7x2xf32>` saying `3` `7`
  %out = tosa.tile %x, %times : (tensor<?x2xf32>, !tosa.shape<2>) -> tensor<7x2xf32>
  return %out : tensor<7x2xf32>
}
