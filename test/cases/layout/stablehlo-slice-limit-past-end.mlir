// The result says that the limit should be 10.
func.func @main(%x: tensor<10x4xf32>) -> tensor<8x4xf32> {
  // want: error[slice-bounds] at `12` saying `12` `10`
  // want: fix `[2:10, 0:4]`
  %out = stablehlo.slice %x [2:12, 0:4] : (tensor<10x4xf32>) -> tensor<8x4xf32>
  return %out : tensor<8x4xf32>
}
