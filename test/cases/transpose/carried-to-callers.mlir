// The new type passes the signature and reaches the caller.
func.func private @swap(%src: tensor<2x3xf32>) -> tensor<3x5xf32> {
  // want: error[transpose-result] at `tensor<3x5xf32>`
  // want: fix `return %negated : tensor<3x2xf32>`
  %out = stablehlo.transpose %src, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x5xf32>
  return %out : tensor<3x5xf32>
}
func.func @main(%src: tensor<2x3xf32>) -> tensor<3x5xf32> {
  %swapped = call @swap(%src) : (tensor<2x3xf32>) -> tensor<3x5xf32>
  %negated = arith.negf %swapped : tensor<3x5xf32>
  return %negated : tensor<3x5xf32>
}
