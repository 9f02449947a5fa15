// Two inputs and one output need 3 indexing maps, and there are 2.
#same = affine_map<(r, c) -> (r, c)>
func.func @sum(%x: tensor<5x14xf32>, %y: tensor<5x14xf32>, %dst: tensor<5x14xf32>) -> tensor<5x14xf32> {
  // want: error[indexing-map] at `indexing_maps = [#same, #same]` saying `3` `2`
  // want: fix `[#same, #same, #same]`
  %out = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]} ins(%x, %y : tensor<5x14xf32>, tensor<5x14xf32>) outs(%dst : tensor<5x14xf32>) {
  ^bb0(%a: f32, %b: f32, %o: f32):
    %s = arith.addf %a, %b : f32
    linalg.yield %s : f32
  } -> tensor<5x14xf32>
  return %out : tensor<5x14xf32>
}
