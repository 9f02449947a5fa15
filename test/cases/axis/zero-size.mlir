// The fix reaches the argument, the result and the signature.
// want: warning[empty-argument] at `0`
func.func @f(%src: tensor<0x4xf32>) -> tensor<0x4xf32> {
  // want: error[tosa-zero-size] at `(tensor<0x4xf32>)`
  // want: fix `return %out : tensor<?x4xf32>`
  %out = tosa.abs %src : (tensor<0x4xf32>) -> tensor<0x4xf32>
  return %out : tensor<0x4xf32>
}
