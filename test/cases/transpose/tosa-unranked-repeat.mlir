// A repeat is wrong whatever the rank.
func.func @f(%src: tensor<*xf32>) -> tensor<*xf32> {
  // want: error[transpose-permutation] at `1, 1`
  // want: fix `array<i32: 1, 0>`
  %out = tosa.transpose %src {perms = array<i32: 1, 1>} : (tensor<*xf32>) -> tensor<*xf32>
  return %out : tensor<*xf32>
}
