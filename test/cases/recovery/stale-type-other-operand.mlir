// An op that fails only on the wrong type of an earlier one has no error of its own.
func.func @other_operand(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<3x5xf32> {
  // want: error[transpose-result] at `5` saying `gives 3x2`
  // want: fix `%y : tensor<3x2xf32>`
  %a = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x5xf32>
  %r = arith.addf %a, %y : tensor<3x5xf32>
  return %r : tensor<3x5xf32>
}
