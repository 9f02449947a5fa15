// The fix removes the op and the constant that only it used.
func.func @f(%src: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %dims = tosa.const_shape {values = dense<[4, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // want: hint[no-op] at `tosa.reshape`
  // want: fix `return %src : tensor<4x6xf32>`
  %out = tosa.reshape %src, %dims : (tensor<4x6xf32>, !tosa.shape<2>) -> tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}
