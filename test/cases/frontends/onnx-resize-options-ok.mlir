// Empty scales are absent, a policy may overrule the sizes, and 10 * 0.7 is 6 or 7 by the precision.
// want: quiet
func.func @f(%x: tensor<2x10x20xf32>) -> tensor<2x7x20xf32> {
  %none = "onnx.NoValue"() {value} : () -> none
  %empty = onnx.Constant dense<> : tensor<0xf32>
  %sizes = onnx.Constant dense<[5, 5]> : tensor<2xi64>
  %scales = onnx.Constant dense<[0.7]> : tensor<1xf32>
  %fit = "onnx.Resize"(%x, %none, %empty, %sizes) {axes = [-2, -1], keep_aspect_ratio_policy = "not_larger"} : (tensor<2x10x20xf32>, none, tensor<0xf32>, tensor<2xi64>) -> tensor<2x3x5xf32>
  %out = "onnx.Resize"(%x, %none, %scales, %none) {axes = [1]} : (tensor<2x10x20xf32>, none, tensor<1xf32>, none) -> tensor<2x7x20xf32>
  return %out : tensor<2x7x20xf32>
}
