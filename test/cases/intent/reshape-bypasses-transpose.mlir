// The reshape names %x, but %t has the written type and no use. Retyping the operand would scramble the heads.
func.func @merge_heads(%x: tensor<2x4x7x12xf32>) -> tensor<2x7x48xf32> {
  %t = stablehlo.transpose %x, dims = [0, 2, 1, 3] : (tensor<2x4x7x12xf32>) -> tensor<2x7x4x12xf32>
  // want: error[type-mismatch] at `%x` or `2x7x4x12`
  // want: first fix `stablehlo.reshape %t`
  %r = stablehlo.reshape %x : (tensor<2x7x4x12xf32>) -> tensor<2x7x48xf32>
  return %r : tensor<2x7x48xf32>
}
