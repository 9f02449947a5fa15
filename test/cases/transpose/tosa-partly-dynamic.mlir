// The fix changes the wrong size and keeps the `?`.
func.func @f(%src: tensor<?x3x4xf32>) -> tensor<4x?x5xf32> {
  // want: error[transpose-result] at `x5`
  // want: fix `return %out : tensor<4x?x3xf32>`
  %out = tosa.transpose %src {perms = array<i32: 2, 0, 1>} : (tensor<?x3x4xf32>) -> tensor<4x?x5xf32>
  return %out : tensor<4x?x5xf32>
}
