// Without axes, sizes needs an entry for each of the 4 dimensions, and it has 2.
func.func @grow(%x: tensor<1x3x10x12xf32>) -> tensor<1x3x25x30xf32> {
  %none = "onnx.NoValue"() <{value}> : () -> none
  %sizes = onnx.Constant dense<[25, 30]> : tensor<2xi64>
  // want: error[resize-parameters] at `%sizes` or `tensor<2xi64>` saying `4` `2`
  %out = "onnx.Resize"(%x, %none, %none, %sizes) <{mode = "nearest"}> : (tensor<1x3x10x12xf32>, none, none, tensor<2xi64>) -> tensor<1x3x25x30xf32>
  return %out : tensor<1x3x25x30xf32>
}
