// The offset of y and the border of x are both out of range.
func.func @f(%x: tensor<1x8x8x3xf32>) -> tensor<1x?x?x3xf32> {
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-9, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-range] at `%offset` saying `-9`
  // want: error[resize-range] at `%border` saying `5`
  %y = tosa.resize %x, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x8x8x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x3xf32>
  return %y : tensor<1x?x?x3xf32>
}
