// The places need not be in order, and a size of 1 may become 0.
// want: clean
func.func @main(%x: tensor<2x3x1xf32>) -> tensor<3x2x0xf32> {
  %out = stablehlo.broadcast_in_dim %x, dims = [1, 0, 2] : (tensor<2x3x1xf32>) -> tensor<3x2x0xf32>
  return %out : tensor<3x2x0xf32>
}
