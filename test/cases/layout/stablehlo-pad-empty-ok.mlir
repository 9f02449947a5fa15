// An empty dimension has no gaps to fill.
// want: clean
// want: warning[empty-argument] at `0`
func.func @main(%x: tensor<0xf32>, %v: tensor<f32>) -> tensor<2xf32> {
  %out = stablehlo.pad %x, %v, low = [1], high = [1], interior = [3] : (tensor<0xf32>, tensor<f32>) -> tensor<2xf32>
  return %out : tensor<2xf32>
}
