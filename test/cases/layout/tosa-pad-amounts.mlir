// The declared 13 rows need 2 at the high edge.
func.func @main(%x: tensor<10xf32>, %v: tensor<1xf32>) -> tensor<13xf32> {
  %edges = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[pad-shape] at `%edges` saying `12` `13`
  // want: fix `dense<[1, 2]>`
  %out = tosa.pad %x, %edges, %v : (tensor<10xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<13xf32>
  return %out : tensor<13xf32>
}
