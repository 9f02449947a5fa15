// There is no third size to copy.
func.func @f(%x: tensor<6x4xf32>) -> tensor<2x3x4xf32> {
  %shape = onnx.Constant dense<[2, 3, 0]> : tensor<3xi64>
  // want: error[reshape-shape] at `%shape` saying `rank 2`
  // want: first fix `dense<[2, 3, 4]>`
  %out = "onnx.Reshape"(%x, %shape) : (tensor<6x4xf32>, tensor<3xi64>) -> tensor<2x3x4xf32>
  return %out : tensor<2x3x4xf32>
}
