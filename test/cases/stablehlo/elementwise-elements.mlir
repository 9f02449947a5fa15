func.func @operand(%a: tensor<4xf32>, %b: tensor<4xbf16>) -> tensor<4xf32> {
  // want: error at `bf16` saying `f32` `bf16`
  // want: fix `%b_converted = stablehlo.convert %b : (tensor<4xbf16>) -> tensor<4xf32>`
  %sum = stablehlo.add %a, %b : (tensor<4xf32>, tensor<4xbf16>) -> tensor<4xf32>
  return %sum : tensor<4xf32>
}
// -----
func.func @result(%a: tensor<4xf32>) -> tensor<4xf32> {
  // want: error at `f16`
  // want: fix `(tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>`
  %product = stablehlo.multiply %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf16>
  return %product : tensor<4xf32>
}
// -----
// Scales may differ.
func.func @quantized(%a: tensor<4x!quant.uniform<i8:f32, 0.5:1>>, %b: tensor<4x!quant.uniform<i8:f32, 0.25>>) {
  %sum = stablehlo.add %a, %b : (tensor<4x!quant.uniform<i8:f32, 0.5:1>>, tensor<4x!quant.uniform<i8:f32, 0.25>>) -> tensor<4x!quant.uniform<i8:f32, 0.75>>
  return
}
