// The axes count in the result, where -1 is 3.
func.func @f(%x: tensor<4x3xf32>) -> tensor<1x4x3x1xf32> {
  %axes = onnx.Constant dense<[3, -1]> : tensor<2xi64>
  // want: error[axis-range] at `%axes` saying `3` `twice`
  %out = "onnx.Unsqueeze"(%x, %axes) : (tensor<4x3xf32>, tensor<2xi64>) -> tensor<1x4x3x1xf32>
  return %out : tensor<1x4x3x1xf32>
}
