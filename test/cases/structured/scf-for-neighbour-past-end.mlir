// The last round has index 29, so its neighbour is element 30 of 30.
func.func @shift_left(%buf: memref<30xf32>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %end = arith.constant 30 : index
  scf.for %i = %zero to %end step %one {
    %right = arith.addi %i, %one : index
    // want: warning[undefined-at-run-time] at `%right` saying `30`
    %x = memref.load %buf[%right] : memref<30xf32>
    memref.store %x, %buf[%i] : memref<30xf32>
  }
  return
}
