// The old attribute has an entry too many.
func.func @f(%src: tensor<24xf32>) -> tensor<4x6xf32> {
  // want: error[reshape-shape] at `array<i64: 4, 3, 2>` saying `rank 2`
  // want: warning[outdated-tosa] at `new_shape`
  // want: fix `array<i64: 4, 6>`
  %out = tosa.reshape %src {new_shape = array<i64: 4, 3, 2>} : (tensor<24xf32>) -> tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}
