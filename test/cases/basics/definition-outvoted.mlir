// Three statements agree with each other, so the argument is what is wrong.
// want: error[type-mismatch] at `4` saying `2x4` `2x3`
// want: fix `%x: tensor<2x3xf32>`
func.func @outvoted(%x: tensor<2x4xf32>) -> tensor<2x3xf32> {
  %a = math.exp %x : tensor<2x3xf32>
  %b = arith.addf %a, %x : tensor<2x3xf32>
  %c = arith.mulf %b, %x : tensor<2x3xf32>
  return %c : tensor<2x3xf32>
}
