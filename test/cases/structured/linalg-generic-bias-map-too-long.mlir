// The bias has rank 1, but its map gives 2 indices. Its 14 elements match the columns.
func.func @add_bias(%bias: tensor<14xf32>, %x: tensor<5x14xf32>) -> tensor<5x14xf32> {
  // want: error[indexing-map] at `[affine_map<(d0, d1) -> (d0, d1)>` or `%bias` or `tensor<14xf32>` saying `1` `2`
  // want: fix `affine_map<(d0, d1) -> (d1)>`
  %out = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%bias : tensor<14xf32>) outs(%x : tensor<5x14xf32>) {
  ^bb0(%b: f32, %o: f32):
    %s = arith.addf %b, %o : f32
    linalg.yield %s : f32
  } -> tensor<5x14xf32>
  return %out : tensor<5x14xf32>
}
