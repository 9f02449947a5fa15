// No border reaches 22, but a scale of 3 does.
func.func @f(%src: tensor<1x8x8x3xf32>) -> tensor<1x22x15x3xf32> {
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-output] at `%scale` saying `15` `22`
  // want: fix `dense<[3, 1, 2, 1]>`
  %out = tosa.resize %src, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x8x8x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x22x15x3xf32>
  return %out : tensor<1x22x15x3xf32>
}
