// The 0 is right, and so the fix leaves it.
func.func @f(%x: tensor<6x5x4xf32>) -> tensor<6x20xf32> {
  %shape = onnx.Constant dense<[0, 25]> : tensor<2xi64>
  // want: error[reshape-shape] at `%shape` saying `[0, 25]`
  // want: first fix `dense<[0, 20]>`
  %out = "onnx.Reshape"(%x, %shape) : (tensor<6x5x4xf32>, tensor<2xi64>) -> tensor<6x20xf32>
  return %out : tensor<6x20xf32>
}
