// The quantized axis moves from 0 to 1.
func.func @f(%src: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  // want: error[element-type-changed] at `-> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>` saying `f32:1`
  // want: fix `return %out : tensor<2x2x!quant.uniform<i8:f32:1`
  %out = stablehlo.transpose %src, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %out : tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}
