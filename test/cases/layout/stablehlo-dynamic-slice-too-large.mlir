// No start lets 9 columns fit in 8.
func.func @main(%x: tensor<4x8xf32>, %i: tensor<i32>) -> tensor<2x8xf32> {
  // want: error[slice-bounds] at `9` saying `9` `8`
  // want: fix `sizes = [2, 8]`
  %out = stablehlo.dynamic_slice %x, %i, %i, sizes = [2, 9] : (tensor<4x8xf32>, tensor<i32>, tensor<i32>) -> tensor<2x8xf32>
  return %out : tensor<2x8xf32>
}
