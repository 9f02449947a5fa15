// -1 is NumPy's way to say the last dimension.
func.func @main(%x: tensor<4x5xf32>) -> tensor<4x5xf32> {
  // want: error[dimension-index] at `-1`
  // want: fix `dims = [1]`
  %out = stablehlo.reverse %x, dims = [-1] : tensor<4x5xf32>
  return %out : tensor<4x5xf32>
}
