func.func @loops(%n: index, %m: memref<?xf32>) {
  %none = arith.constant 0 : index
  // want: warning[undefined-at-run-time] at `-2` saying `step` `-2`
  scf.forall (%i, %j) = (0, 0) to (8, 8) step (1, -2) {
  }
  // want: warning[undefined-at-run-time] at `0` saying `step`
  affine.parallel (%i) = (1) to (8) step (0) {
  }
  // want: warning[undefined-at-run-time] at `%none` saying `divides by 0`
  affine.for %i = 0 to affine_map<(d)[s] -> (d ceildiv s)>(%n)[%none] {
  }
  // want: warning[undefined-at-run-time] at `%none` saying `divides by 0`
  affine.if affine_set<(d)[s] : (d mod s == 0)>(%n)[%none] {
  }
  %less = arith.constant -4 : index
  // want: warning[undefined-at-run-time] at `%less` saying `negative size -4`
  %grown = memref.realloc %m(%less) : memref<?xf32> to memref<?xf32>
  return
}
