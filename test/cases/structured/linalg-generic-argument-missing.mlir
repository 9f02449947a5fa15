#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @f(%x: memref<4x6xf32>, %y: memref<4x6xf32>) {
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%x : memref<4x6xf32>) outs(%y : memref<4x6xf32>) {
  // want: error[declared-types] at `(%a: f32)` saying `1 argument` `2 arguments`
  // want: first fix `(%a: f32, %arg1: f32)`
  ^bb0(%a: f32):
    linalg.yield %a : f32
  }
  return
}
