// A scale of 2 turns 12 columns into 24. The result type says 23.
func.func @grow(%x: tensor<1x3x10x12xf32>) -> tensor<1x3x20x23xf32> {
  %none = "onnx.NoValue"() <{value}> : () -> none
  %scales = onnx.Constant dense<[1.0, 1.0, 2.0, 2.0]> : tensor<4xf32>
  // want: error[resize-result] at `1x3x20x23` or `%scales` saying `24` `23`
  // want: fix `tensor<1x3x20x24xf32>`
  %out = "onnx.Resize"(%x, %none, %scales, %none) <{mode = "linear"}> : (tensor<1x3x10x12xf32>, none, tensor<4xf32>, none) -> tensor<1x3x20x23xf32>
  return %out : tensor<1x3x20x23xf32>
}
