// The result has two new dimensions, but one is listed.
func.func @main(%x: tensor<3xf32>) -> tensor<4x2x3xf32> {
  // want: error[broadcast-shape] at `[2]` or `tensor<4x2x3xf32>`
  // want: fix `sizes = [4, 2]`
  %out = stablehlo.broadcast %x, sizes = [2] : (tensor<3xf32>) -> tensor<4x2x3xf32>
  return %out : tensor<4x2x3xf32>
}
