// With allowzero the 0 is a real size, and ONNX forbids it beside a -1. The result type shows that a copy was meant.
func.func @flatten(%x: tensor<6x5x4xf32>) -> tensor<6x20xf32> {
  %shape = onnx.Constant dense<[0, -1]> : tensor<2xi64>
  // want: error[reshape-shape] at `%shape` or `allowzero = 1`
  %out = "onnx.Reshape"(%x, %shape) <{allowzero = 1 : si64}> : (tensor<6x5x4xf32>, tensor<2xi64>) -> tensor<6x20xf32>
  return %out : tensor<6x20xf32>
}
