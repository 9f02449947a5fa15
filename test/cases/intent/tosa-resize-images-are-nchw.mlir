// The scale is right for the last two dimensions.
func.func @f(%x: tensor<1x3x8x6xf32>) -> tensor<1x3x16x12xf32> {
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-layout] at `1x3x8x6` saying `NCHW`
  // want: first fix `tosa.transpose %x {perms = array<i32: 0, 2, 3, 1>}`
  %y = tosa.resize %x, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x3x8x6xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x16x12xf32>
  return %y : tensor<1x3x16x12xf32>
}
