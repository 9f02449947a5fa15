// Flatten always gives a matrix, here 6x20. The result type keeps the dimensions before the axis apart.
func.func @rows(%x: tensor<2x3x4x5xf32>) -> tensor<2x3x20xf32> {
  // want: error[axis-result] at `2x3x20`
  // want: fix `tensor<6x20xf32>`
  %out = "onnx.Flatten"(%x) <{axis = 2 : si64}> : (tensor<2x3x4x5xf32>) -> tensor<2x3x20xf32>
  return %out : tensor<2x3x20xf32>
}
