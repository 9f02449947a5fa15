#same = affine_map<(i) -> (i)>
func.func @arguments(%x: memref<8xf16>, %y: memref<8xf32>) {
  linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%x : memref<8xf16>) outs(%y : memref<8xf32>) {
  // want: error[declared-types] at `(%out: f32, %in: f16)` saying `wrong order`
  // want: first fix `(%in: f16, %out: f32)`
  ^bb0(%out: f32, %in: f16):
    %wide = arith.extf %in : f16 to f32
    linalg.yield %wide : f32
  }
  return
}
