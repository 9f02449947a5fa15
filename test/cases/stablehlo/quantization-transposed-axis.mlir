func.func @transposed_axis(%x: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // want: error[element-type-changed] at `!quant.uniform<i8:f32:0, {0.5, 0.25}>` saying `i8:f32:1`
  // want: fix `-> tensor<2x2x!quant.uniform<i8:f32:1,`
  %y = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}
