// Both dimensions are sent to place 1.
func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3x4xf32> {
  // want: error[broadcast-dimensions] at `[1, 1]` saying `twice`
  // want: fix `dims = [0, 1]`
  %out = stablehlo.broadcast_in_dim %x, dims = [1, 1] : (tensor<2x3xf32>) -> tensor<2x3x4xf32>
  return %out : tensor<2x3x4xf32>
}
