// Whatever the second operand holds, the first is too long already.
func.func @main(%a: tensor<6xf32>, %b: tensor<?xf32>) -> tensor<4xf32> {
  // want: error[concat-shape] at `tensor<4xf32>` saying `6` `4`
  %out = stablehlo.concatenate %a, %b, dim = 0 : (tensor<6xf32>, tensor<?xf32>) -> tensor<4xf32>
  return %out : tensor<4xf32>
}
