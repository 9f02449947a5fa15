// The refinement goes on through the transpose to the signature.
func.func @main(%x: tensor<4x6xf32>) -> tensor<*xf32> {
  // want: hint[refinable-type] at `tensor<?x?xf32>`
  // want: fix `@main(%x: tensor<4x6xf32>) -> tensor<6x4xf32>`
  %a = tosa.abs %x : (tensor<4x6xf32>) -> tensor<?x?xf32>
  %out = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<?x?xf32>) -> tensor<*xf32>
  return %out : tensor<*xf32>
}
