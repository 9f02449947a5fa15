// The uses confirm the result, so the scale is the fault.
func.func @f(%x: tensor<2x4xf32>) -> tensor<2x8xf32> {
  %none = "onnx.NoValue"() {value} : () -> none
  %scales = onnx.Constant dense<[1.0, 3.0]> : tensor<2xf32>
  // want: error[resize-result] at `%scales` saying `2x12`
  // want: first fix `[1.0, 2.000000e+00]`
  %out = "onnx.Resize"(%x, %none, %scales, %none) : (tensor<2x4xf32>, none, tensor<2xf32>, none) -> tensor<2x8xf32>
  return %out : tensor<2x8xf32>
}
