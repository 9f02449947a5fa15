#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @f(%x: memref<4x6xf32>, %y: memref<4xf32>) {
  // want: error[indexing-map] at `["parallel"]` saying `1 loop` `2 loops`
  // want: first fix `["parallel", "reduction"]`
  linalg.generic {indexing_maps = [#id, #row], iterator_types = ["parallel"]} ins(%x : memref<4x6xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %o: f32):
    linalg.yield %a : f32
  }
  return
}
