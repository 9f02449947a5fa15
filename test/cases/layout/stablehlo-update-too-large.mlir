// The update has more rows than its destination.
func.func @main(%x: tensor<4x8xf32>, %new: tensor<5x8xf32>, %i: tensor<i32>) -> tensor<4x8xf32> {
  // want: error[slice-bounds] at `tensor<5x8xf32>` saying `5` `4`
  %out = stablehlo.dynamic_update_slice %x, %new, %i, %i : (tensor<4x8xf32>, tensor<5x8xf32>, tensor<i32>, tensor<i32>) -> tensor<4x8xf32>
  return %out : tensor<4x8xf32>
}
