// The inner extent is 3 / 4 = 0, and a basis must be positive.
func.func @coordinates() -> (index, index) {
  %flat = arith.constant 5 : index
  %three = arith.constant 3 : index
  %four = arith.constant 4 : index
  %cols = arith.divui %three, %four : index
  // want: warning[undefined-at-run-time] at `%cols`
  %r, %c = affine.delinearize_index %flat into (6, %cols) : index, index
  return %r, %c : index, index
}
