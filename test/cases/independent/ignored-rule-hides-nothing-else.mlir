// Ignoring one rule leaves MLIR's own errors in place.
// mlird: ignore-file[reshape-shape]
func.func @f(%x: tensor<24xf32>) -> tensor<6x4xf32> {
  %s = arith.constant dense<[-1, 4]> : tensor<2xi64>
  %y = tensor.reshape %x(%s) : (tensor<24xf32>, tensor<2xi64>) -> tensor<5x4xf32>
  // want: error[type-mismatch] at `%y` or `6x4`
  return %y : tensor<6x4xf32>
}
