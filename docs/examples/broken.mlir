// Scales an image up, moves its channels to the front and flattens it.
// It has three faults, and MLIR's own tools report only one.
func.func @prepare(%image: tensor<1x7x9x3xf32>) -> tensor<3x252xf32> {
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %large = tosa.resize %image, %scale, %offset, %border {mode = BILINEAR}
      : (tensor<1x7x9x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x14x18x3xf32>
  %planes = tosa.transpose %large {perms = array<i32: 0, 3, 1, 1>}
      : (tensor<1x14x18x3xf32>) -> tensor<1x3x14x18xf32>
  %shape = tosa.const_shape {values = dense<[3, 252]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %rows = tosa.reshape %plane, %shape : (tensor<1x3x14x18xf32>, !tosa.shape<2>) -> tensor<3x252xf32>
  return %rows : tensor<3x252xf32>
}
