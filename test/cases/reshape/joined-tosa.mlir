// Only the wrong part of a joined shape changes.
func.func @tosa(%x: tensor<2x12xf32>) -> tensor<6x4xf32> {
  %a = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %b = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s = tosa.concat_shape %a, %b : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  // want: error[reshape-shape] at `%s` saying `[5, 4]`
  // want: fix `dense<[6]>`
  %r = tosa.reshape %x, %s : (tensor<2x12xf32>, !tosa.shape<2>) -> tensor<6x4xf32>
  return %r : tensor<6x4xf32>
}
