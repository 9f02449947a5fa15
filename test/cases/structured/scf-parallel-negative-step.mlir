// The step is 0 - 4 = -4, and scf.parallel needs a positive one.
func.func @tiles(%n: index, %buf: memref<?xindex>) {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : index
  %back = arith.subi %zero, %four : index
  // want: warning[undefined-at-run-time] at `%back`
  scf.parallel (%i) = (%four) to (%zero) step (%back) {
    %left = affine.min affine_map<(s, n, i) -> (s, n - i)>(%back, %zero, %i)
    memref.store %left, %buf[%i] : memref<?xindex>
    scf.reduce
  }
  return
}
