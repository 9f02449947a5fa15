func.func @flags(%i: i32, %v: vector<4xf32>, %m: memref<4xf32>) {
  // want: error[syntax] at `nwu` saying `'nuw'`
  %sum = arith.addi %i, %i overflow<nsw, nwu> : i32
  // want: error[syntax] at `maxf` saying `'maxnumf'` `'maximumf'`
  %top = vector.reduction <maxf>, %v : vector<4xf32> into f32
  // want: error[syntax] at `iterator_type` saying `'iterator_types'`
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_type = ["parallel"]} outs(%m : memref<4xf32>) {
  ^bb0(%out: f32):
    linalg.yield %out : f32
  }
  return
}
