// The quantized dimension moves along.
func.func @f(%x: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<3x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>> {
  %perm = "tfl.pseudo_const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  // want: error[element-type-changed] at `!quant.uniform<i8:f32:0, {0.5, 0.25}>` saying `f32:1`
  %out = "tfl.transpose"(%x, %perm) : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<2xi32>) -> tensor<3x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return %out : tensor<3x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
}
