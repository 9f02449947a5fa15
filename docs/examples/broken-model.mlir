// An image model with four faults. mlir-opt stops at the first that it meets.
func.func @classify(%image: tensor<1x3x8x8xf32>) -> tensor<1x768xf32> {
  // To channels-last.
  %pixels = tosa.transpose %image {perms = array<i32: 0, 2, 3, 3>} : (tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32>

  // Twice the height and width.
  %scale = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[11, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %large = tosa.resize %pixels, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x8x8x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x16x16x3xf32>
  %active = tosa.tanh %lagre : (tensor<1x16x16x3xf32>) -> tensor<1x16x16x3xf32>

  // One row of features.
  %row = tosa.const_shape {values = dense<[1, 768]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %features = tosa.reshape %active, %row : (tensor<1x16x16x3xf32>, !tosa.shape<2>) -> tensor<1x786xf32>
  return %features : tensor<1x768xf32>
}
