// Only one size can be inferred, in the old form too.
func.func @f(%src: tensor<24xf32>) -> tensor<4x?xf32> {
  // want: error[reshape-shape] at `-1, -1`
  // want: warning[outdated-tosa] at `new_shape`
  // want: fix `array<i64: 4, -1>`
  %out = tosa.reshape %src {new_shape = array<i64: -1, -1>} : (tensor<24xf32>) -> tensor<4x?xf32>
  return %out : tensor<4x?xf32>
}
