func.func @shape_length(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // want: error[element-list-length] at `!tosa.shape<3>` saying `2 entries`
  // want: fix `-> !tosa.shape<2>`
  %s = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<3>
  %r = tosa.reshape %x, %s : (tensor<2x3xf32>, !tosa.shape<3>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
