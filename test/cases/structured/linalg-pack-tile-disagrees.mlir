// The second tile is 2 wide, but the packed type holds 4.
func.func @block(%src: tensor<32x12xf32>, %dst: tensor<4x6x8x4xf32>) -> tensor<4x6x8x4xf32> {
  // want: error[pack-shape] at `[8, 2]` or `tensor<4x6x8x4xf32>` saying `2` `4`
  %out = linalg.pack %src inner_dims_pos = [0, 1] inner_tiles = [8, 2] into %dst : tensor<32x12xf32> -> tensor<4x6x8x4xf32>
  return %out : tensor<4x6x8x4xf32>
}
