func.func @operand(%a: tensor<4xf32>, %b: tensor<4xbf16>) -> tensor<4xf32> {
  // want: error[stablehlo-element-type] at `bf16` saying `f32` `bf16`
  // want: fix `%b_converted = stablehlo.convert %b : (tensor<4xbf16>) -> tensor<4xf32>`
  %sum = stablehlo.add %a, %b : (tensor<4xf32>, tensor<4xbf16>) -> tensor<4xf32>
  return %sum : tensor<4xf32>
}
