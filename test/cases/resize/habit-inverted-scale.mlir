func.func @inverted_scale(%x: tensor<1x8x8x3xf32>) -> tensor<1x16x16x3xf32> {
  %s = tosa.const_shape {values = dense<[1, 2, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %o = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-range] at `%b` saying `border_y`
  // want: fix `dense<[2, 1, 2, 1]>`
  %r = tosa.resize %x, %s, %o, %b {mode = BILINEAR} : (tensor<1x8x8x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x16x16x3xf32>
  return %r : tensor<1x16x16x3xf32>
}
