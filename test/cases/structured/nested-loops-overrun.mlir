func.func @f(%m: memref<8x8xf32>, %f: f32) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(i) -> (i + 2)>(%i) {
      // want: warning[undefined-at-run-time] at `%j` saying `when %j is 8`
      %x = affine.load %m[%i, %j] : memref<8x8xf32>
      affine.if affine_set<(j) : (7 - j >= 0)>(%j) {
        %y = affine.load %m[%i, %j] : memref<8x8xf32>
      }
    }
  }
  scf.forall (%i, %j) in (8, 9) {
    // want: warning[undefined-at-run-time] at `%j` saying `%j is 8`
    memref.store %f, %m[%i, %j] : memref<8x8xf32>
  }
  return
}
