// Whatever the axes are, the elements stay.
func.func @f(%x: tensor<3x4xf32>, %axes: tensor<1xi64>) -> tensor<3x1x4xf32> {
  // want: error[reshape-count] at `tensor<3x2x4xf32>` or `2` saying `3x4` `3x2x4`
  // want: first fix `-> tensor<3x1x4xf32>`
  %out = "onnx.Unsqueeze"(%x, %axes) : (tensor<3x4xf32>, tensor<1xi64>) -> tensor<3x2x4xf32>
  return %out : tensor<3x1x4xf32>
}
