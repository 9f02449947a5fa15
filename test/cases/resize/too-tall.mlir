// Heights stay below 16384.
func.func @f(%src: tensor<1x16384x8x3xf32>) -> tensor<*xf32> {
  %scale = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[resize-layout] at `16384` saying `16383`
  %out = tosa.resize %src, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x16384x8x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
  return %out : tensor<*xf32>
}
