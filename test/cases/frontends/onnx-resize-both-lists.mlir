// A resize takes scales or sizes.
func.func @f(%x: tensor<2x4xf32>) -> tensor<2x8xf32> {
  %none = "onnx.NoValue"() {value} : () -> none
  %scales = onnx.Constant dense<[1.0, 2.0]> : tensor<2xf32>
  %sizes = onnx.Constant dense<[2, 8]> : tensor<2xi64>
  // want: error[resize-parameters] at `%scales` saying `both`
  %out = "onnx.Resize"(%x, %none, %scales, %sizes) : (tensor<2x4xf32>, none, tensor<2xf32>, tensor<2xi64>) -> tensor<2x8xf32>
  return %out : tensor<2x8xf32>
}
