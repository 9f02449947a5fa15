// The permutation gives 7x2x5.
func.func @rotate(%x: tensor<2x5x7xf32>) -> tensor<5x7x2xf32> {
  // want: error[transpose-result] at `[2, 0, 1]` or `tensor<5x7x2xf32>`
  %out = "onnx.Transpose"(%x) {perm = [2, 0, 1]} : (tensor<2x5x7xf32>) -> tensor<5x7x2xf32>
  return %out : tensor<5x7x2xf32>
}
