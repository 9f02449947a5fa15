// Axis 3 appears twice and axis 1 never.
func.func @channels_last(%x: tensor<1x3x20x30xf32>) -> tensor<1x20x30x3xf32> {
  // want: error[transpose-permutation] at `[0, 2, 3, 3]` saying `3`
  // want: fix `[0, 2, 3, 1]`
  %out = "onnx.Transpose"(%x) <{perm = [0, 2, 3, 3]}> : (tensor<1x3x20x30xf32>) -> tensor<1x20x30x3xf32>
  return %out : tensor<1x20x30x3xf32>
}
