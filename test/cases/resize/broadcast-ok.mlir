// want: clean
// MLIR broadcasts an input of size 1 to any size.
func.func @f(%src: tensor<1x1x1x3xf32>) -> tensor<1x7x9x3xf32> {
  %scale = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %out = tosa.resize %src, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x1x1x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x7x9x3xf32>
  return %out : tensor<1x7x9x3xf32>
}
