// The size is 2 - 5 = -3.
func.func @scratch() -> tensor<?xf32> {
  %two = arith.constant 2 : index
  %five = arith.constant 5 : index
  %n = arith.subi %two, %five : index
  // want: warning[undefined-at-run-time] at `%n`
  %out = bufferization.alloc_tensor(%n) : tensor<?xf32>
  return %out : tensor<?xf32>
}
