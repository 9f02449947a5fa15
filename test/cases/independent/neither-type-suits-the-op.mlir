// An integer op takes floats of neither width.
func.func @add(%x: tensor<4xf32>) {
  // want: error[type-mismatch] at `f16`
  // want: error[verifier] at `tensor<4xf16>` saying `integer`
  %y = arith.addi %x, %x : tensor<4xf16>
  return
}
