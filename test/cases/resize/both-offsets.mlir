// One fix clamps both axes, even of unknown size.
func.func @f(%src: tensor<1x?x?x3xf32>) -> tensor<1x?x?x3xf32> {
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-3, -5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-range] at `%offset` saying `-3` `[-2, 31]`
  // want: fix `dense<[-2, -2]>`
  %out = tosa.resize %src, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x?x?x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x3xf32>
  return %out : tensor<1x?x?x3xf32>
}
