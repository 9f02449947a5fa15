// The 3 belongs in dimension 1.
func.func @main(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  // want: error[broadcast-shape] at `dims = [0]`
  // want: fix `dims = [1]`
  %out = stablehlo.broadcast_in_dim %x, dims = [0] : (tensor<3xf32>) -> tensor<2x3xf32>
  return %out : tensor<2x3xf32>
}
