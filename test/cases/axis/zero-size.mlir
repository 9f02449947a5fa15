// The fix reaches the argument, the result and the signature.
func.func @f(%src: tensor<0x4xf32>) -> tensor<0x4xf32> {
  // want: error at `(tensor<0x4xf32>)`
  // want: fix `return %out : tensor<?x4xf32>`
  %out = tosa.abs %src : (tensor<0x4xf32>) -> tensor<0x4xf32>
  return %out : tensor<0x4xf32>
}
