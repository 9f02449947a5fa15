#trait = {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
func.func @f(%bias: memref<6xf32>, %y: memref<4x6xf32>) {
  // want: error[loop-size] at `#trait` saying `loop i`
  // want: first fix `affine_map<(i, j) -> (j)>`
  linalg.generic #trait ins(%bias : memref<6xf32>) outs(%y : memref<4x6xf32>) {
  ^bb0(%a: f32, %o: f32):
    linalg.yield %a : f32
  }
  return
}
