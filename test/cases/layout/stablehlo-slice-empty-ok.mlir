// An empty slice may start at the very end.
// want: clean
func.func @main(%x: tensor<6xf32>) -> tensor<0xf32> {
  %out = stablehlo.slice %x [6:6] : (tensor<6xf32>) -> tensor<0xf32>
  return %out : tensor<0xf32>
}
