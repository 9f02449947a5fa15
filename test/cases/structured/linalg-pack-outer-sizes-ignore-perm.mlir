// outer_dims_perm swaps the tile counts, 12 and 5, but the destination keeps them in source order.
func.func @block(%src: tensor<96x80xf32>) {
  %dst = tensor.empty() : tensor<12x5x8x16xf32>
  // want: error[pack-shape] at `12x5x8x16` or `%dst` or `outer_dims_perm = [1, 0]` saying `12` `5`
  // want: fix `tensor<5x12x8x16xf32>`
  %out = linalg.pack %src outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [8, 16] into %dst : tensor<96x80xf32> -> tensor<12x5x8x16xf32>
  return
}
