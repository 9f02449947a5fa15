// A size that becomes static is no longer an operand.
func.func @main(%n: index) -> tensor<?x?xf32> {
  %four = arith.constant 4 : index
  // want: hint[refinable-type] at `tensor<?x?xf32>` saying `4x?`
  // want: fix `tensor.empty(%n) : tensor<4x?xf32>`
  %out = tensor.empty(%four, %n) : tensor<?x?xf32>
  return %out : tensor<?x?xf32>
}
