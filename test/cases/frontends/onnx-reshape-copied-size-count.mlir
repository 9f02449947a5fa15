// The 0 copies the 6, so the shape holds 6 * 25 = 150 elements, and the operand 120.
func.func @flatten(%x: tensor<6x5x4xf32>) -> tensor<?x25xf32> {
  %shape = onnx.Constant dense<[0, 25]> : tensor<2xi64>
  // want: error[reshape-count] at `%shape` or `?x25` saying `120` `150`
  %out = "onnx.Reshape"(%x, %shape) <{allowzero = 0 : si64}> : (tensor<6x5x4xf32>, tensor<2xi64>) -> tensor<?x25xf32>
  return %out : tensor<?x25xf32>
}
