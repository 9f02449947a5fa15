// A broadcast cannot quantize anew.
func.func @main(%x: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // want: error[broadcast-quantization] at `tensor<2x3x!quant.uniform<i8:f32, 0.25>>`
  %out = stablehlo.broadcast_in_dim %x, dims = [0] : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.25>>
  return
}
