#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @f(%x: memref<1x6xf32>, %y: memref<4x6xf32>) {
  // want: error[loop-size] at `[#id` saying `loop i`
  // want: first fix `affine_map<(i, j) -> (0, j)>`
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%x : memref<1x6xf32>) outs(%y : memref<4x6xf32>) {
  ^bb0(%a: f32, %o: f32):
    linalg.yield %a : f32
  }
  return
}
