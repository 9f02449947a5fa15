// The divisor is 3 - 3.
func.func @main(%n: index) -> index {
  %three = arith.constant 3 : index
  %none = arith.subi %three, %three : index
  // want: warning[undefined-at-run-time] at `%none`
  %out = arith.divui %n, %none : index
  return %out : index
}
