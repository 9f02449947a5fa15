// 2 does not divide 7, even if the result is unranked.
func.func @f(%src: tensor<1x8x9x3xf32>) -> tensor<*xf32> {
  %scale = tosa.const_shape {values = dense<[1, 2, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-output] at `%border` saying `2 does not divide 7`
  // want: fix `dense<[-1, 0]>`
  %out = tosa.resize %src, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x8x9x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
  return %out : tensor<*xf32>
}
