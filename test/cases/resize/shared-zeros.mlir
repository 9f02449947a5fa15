// The offset needs the zeros, so the border gets a constant of its own.
func.func @f(%src: tensor<1x8x8x3xf32>) -> tensor<1x16x16x3xf32> {
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %zeros = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-output] at `%zeros` saying `15` `16`
  // want: fix `%border = tosa.const_shape {values = dense<1>`
  %out = tosa.resize %src, %scale, %zeros, %zeros {mode = BILINEAR} : (tensor<1x8x8x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x16x16x3xf32>
  return %out : tensor<1x16x16x3xf32>
}
