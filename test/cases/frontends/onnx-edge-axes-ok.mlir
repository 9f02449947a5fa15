// Flatten may cut after the last dimension, and an absent list squeezes every 1.
// want: quiet
func.func @f(%x: tensor<1x4x3xf32>) -> tensor<12x1xf32> {
  %none = "onnx.NoValue"() {value} : () -> none
  %s = "onnx.Squeeze"(%x, %none) : (tensor<1x4x3xf32>, none) -> tensor<4x3xf32>
  %out = "onnx.Flatten"(%s) {axis = 2 : si64} : (tensor<4x3xf32>) -> tensor<12x1xf32>
  return %out : tensor<12x1xf32>
}
