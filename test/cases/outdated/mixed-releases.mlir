// An op of today may use an old constant, and an old op a new one.
func.func @mixed(%x: tensor<3x6xf32>) {
  // want: warning[outdated-tosa] at `value`
  %dims = tosa.const_shape {value = dense<[2, 9]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %wide = tosa.reshape %x, %dims : (tensor<3x6xf32>, !tosa.shape<2>) -> tensor<2x9xf32>
  %edges = tosa.const_shape {values = dense<[0, 1, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // want: warning[outdated-tosa] at `tosa.pad`
  // want: fix `tosa.pad %wide, %edges, %padded_fill :`
  %padded = tosa.pad %wide, %edges : (tensor<2x9xf32>, !tosa.shape<4>) -> tensor<3x10xf32>
  // want: warning[outdated-tosa] at `tosa.mul`
  // want: fix `tosa.mul %x, %x, %square_shift :`
  %square = tosa.mul %x, %x : (tensor<3x6xf32>, tensor<3x6xf32>) -> tensor<3x6xf32>
  // want: warning[outdated-tosa] at `new_shape`
  // want: fix `dense<[9, 2]> : tensor<2xindex>`
  %tall = "tosa.reshape"(%x) {new_shape = [9, 2]} : (tensor<3x6xf32>) -> tensor<9x2xf32>
  return
}
