// Each list that is out of range gets its own error.
func.func @f(%x: tensor<1x8x8x3xf32>) -> tensor<1x16x16x3xf32> {
  %s = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %o = tosa.const_shape {values = dense<[0, -9]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[7, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-range] at `%b` saying `border_y` `[-32, 1]`
  // want: error[resize-range] at `%o` saying `offset_x` `[-2, 31]`
  %y = tosa.resize %x, %s, %o, %b {mode = BILINEAR} : (tensor<1x8x8x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x16x16x3xf32>
  return %y : tensor<1x16x16x3xf32>
}
