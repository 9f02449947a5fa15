// A matrix has no axis 7.
shard.grid @devices(shape = 2)
func.func @mine(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  // want: error[dimension-index] at `slice_axis = 7` saying `7` `2`
  %out = shard.all_slice %x on @devices grid_axes = [0] slice_axis = 7 : tensor<8x6xf32> -> tensor<8x6xf32>
  return %out : tensor<8x6xf32>
}
