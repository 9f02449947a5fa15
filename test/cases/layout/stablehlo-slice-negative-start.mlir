// A start of -3 is NumPy's way to say 7.
func.func @main(%x: tensor<10xf32>) -> tensor<3xf32> {
  // want: error[slice-bounds] at `-3`
  // want: fix `[7:10]`
  %out = stablehlo.slice %x [-3:10] : (tensor<10xf32>) -> tensor<3xf32>
  return %out : tensor<3xf32>
}
