// The op is its own operand's definition, and its permutation is not checked yet.
func.func @f() {
  // want: error[dominance] at `%y`
  // want: error[type-mismatch] at `2x3`
  // want: error[transpose-permutation] at `-1`
  %y = "ttir.permute"(%y) <{permutation = array<i64: -1, 0>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}
