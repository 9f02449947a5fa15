func.func @channels_first(%x: tensor<1x3x8x8xf32>) -> tensor<1x3x16x16xf32> {
  %s = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %o = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-layout] at `1x3x8x8` saying `NCHW`
  %r = tosa.resize %x, %s, %o, %b {mode = BILINEAR} : (tensor<1x3x8x8xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x16x16xf32>
  return %r : tensor<1x3x16x16xf32>
}
