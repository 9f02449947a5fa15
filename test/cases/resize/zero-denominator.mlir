// A denominator of 0 must not be divided by.
func.func @f(%src: tensor<1x8x8x3xf32>) -> tensor<1x15x15x3xf32> {
  %scale = tosa.const_shape {values = dense<[2, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-range] at `%scale` saying `scale_y_d`
  // want: fix `dense<[2, 1, 2, 1]>`
  %out = tosa.resize %src, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x8x8x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x15x15x3xf32>
  return %out : tensor<1x15x15x3xf32>
}
