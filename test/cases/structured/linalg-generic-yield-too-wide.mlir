#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @f(%x: memref<4x6xf32>, %y: memref<4x6xf16>) {
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%x : memref<4x6xf32>) outs(%y : memref<4x6xf16>) {
  ^bb0(%a: f32, %o: f16):
    // want: error[passed-values] at `f32` saying `f16`
    // want: first fix `arith.truncf %a : f32 to f16`
    linalg.yield %a : f32
  }
  return
}
