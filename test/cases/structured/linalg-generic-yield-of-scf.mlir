#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @f(%x: memref<4x6xf32>, %y: memref<4x6xf32>) {
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%x : memref<4x6xf32>) outs(%y : memref<4x6xf32>) {
  ^bb0(%a: f32, %o: f32):
    // want: error[verifier] at `scf.yield`
    // want: first fix `linalg.yield %a`
    scf.yield %a : f32
  }
  return
}
