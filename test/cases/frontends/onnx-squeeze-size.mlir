// ONNX refuses what PyTorch leaves alone.
func.func @f(%x: tensor<4x1x3xf32>) -> tensor<4x3xf32> {
  %axes = onnx.Constant dense<[-1]> : tensor<1xi64>
  // want: error[squeeze-size] at `%axes` saying `dimension 2`
  // want: first fix `dense<[1]>`
  %out = "onnx.Squeeze"(%x, %axes) : (tensor<4x1x3xf32>, tensor<1xi64>) -> tensor<4x3xf32>
  return %out : tensor<4x3xf32>
}
