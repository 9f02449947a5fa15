// scf.for needs a positive step. This loop never counts down; its body is dropped.
func.func @backwards(%buf: memref<8xf32>, %x: f32) {
  %top = arith.constant 7 : index
  %bottom = arith.constant 0 : index
  %down = arith.constant -1 : index
  // want: warning[undefined-at-run-time] at `%down`
  scf.for %i = %top to %bottom step %down {
    memref.store %x, %buf[%i] : memref<8xf32>
  }
  return
}
