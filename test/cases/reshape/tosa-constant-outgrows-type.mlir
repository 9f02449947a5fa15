// The reshape only repeats the length that is wrong in the constant.
func.func @f(%x: tensor<4x6xf32>) -> tensor<2x3x4xf32> {
  // want: error[element-list-length] at `tensor<2xindex>` saying `3 entries`
  // want: fix `(tensor<4x6xf32>, !tosa.shape<3>)`
  %s = tosa.const_shape {values = dense<[2, 3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %y = tosa.reshape %x, %s : (tensor<4x6xf32>, !tosa.shape<2>) -> tensor<2x3x4xf32>
  return %y : tensor<2x3x4xf32>
}
