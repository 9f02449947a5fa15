// Retyping the operand would leave the reshape in place of a transpose.
func.func @f(%x: tensor<2x4x7x12xf32>) -> tensor<2x7x48xf32> {
  // want: error[type-mismatch] at `7x4`
  // want: first fix `stablehlo.transpose %x, dims = [0, 2, 1, 3]`
  %y = stablehlo.reshape %x : (tensor<2x7x4x12xf32>) -> tensor<2x7x48xf32>
  return %y : tensor<2x7x48xf32>
}
