// A bilinear resize of i8 gives i32.
func.func @f(%src: tensor<1x8x8x3xi8>) -> tensor<1x15x15x3xi8> {
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[element-type-changed] at `tensor<1x15x15x3xi8>` saying `i32`
  // want: fix `return %out : tensor<1x15x15x3xi32>`
  %out = tosa.resize %src, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x8x8x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x15x15x3xi8>
  return %out : tensor<1x15x15x3xi8>
}
