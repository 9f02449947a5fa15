func.func @too_few_scales(%x: tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // want: error[stablehlo-quantization] at `%x` saying `2 scales` `size 3`
  %y = stablehlo.uniform_dequantize %x : (tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<3xf32>
  return
}
// -----
// The quantized dimension stays whole, with as many elements before it.
func.func @reshaped(%x: tensor<6x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) {
  %y = stablehlo.reshape %x : (tensor<6x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x3x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>
  return
}
