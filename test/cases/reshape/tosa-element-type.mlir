// A reshape converts nothing.
func.func @f(%src: tensor<6xf32>) -> tensor<2x3xf16> {
  %dims = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: error[element-type-changed] at `f16` saying `f32` `f16`
  // want: fix `return %out : tensor<2x3xf32>`
  %out = tosa.reshape %src, %dims : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf16>
  return %out : tensor<2x3xf16>
}
