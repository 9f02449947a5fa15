// 45 rows do not fill whole tiles of 8, so the pack needs a padding value.
func.func @block(%src: tensor<45x32xf32>, %dst: tensor<6x2x8x16xf32>) -> tensor<6x2x8x16xf32> {
  // want: error[pack-shape] at `45x32` or `%src` or `[8, 16]` saying `45` `8`
  // want: fix `padding_value(`
  %out = linalg.pack %src inner_dims_pos = [0, 1] inner_tiles = [8, 16] into %dst : tensor<45x32xf32> -> tensor<6x2x8x16xf32>
  return %out : tensor<6x2x8x16xf32>
}
