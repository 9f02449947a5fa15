// 20 rows in tiles of 8 need 3 tiles. The fourth would hold only padding.
func.func @block(%src: tensor<20xf32>, %dst: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %pad = arith.constant 0.0 : f32
  // want: error[pack-shape] at `tensor<4x8xf32>` saying `3`
  // want: fix `tensor<3x8xf32>`
  %out = linalg.pack %src padding_value(%pad : f32) inner_dims_pos = [0] inner_tiles = [8] into %dst : tensor<20xf32> -> tensor<4x8xf32>
  return %out : tensor<4x8xf32>
}
