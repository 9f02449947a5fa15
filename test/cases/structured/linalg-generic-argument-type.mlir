#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @f(%x: memref<4x6xf32>, %y: memref<4x6xf16>) {
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%x : memref<4x6xf32>) outs(%y : memref<4x6xf16>) {
  // want: error[declared-types] at `%o: f32` saying `f16`
  // want: first fix `%o: f16`
  ^bb0(%a: f32, %o: f32):
    %t = arith.truncf %a : f32 to f16
    linalg.yield %t : f16
  }
  return
}
