// Both sides of the map grow.
func.func @f(%x: memref<2x3xf32>) {
  // want: error[transpose-permutation] at `(i) -> (i)`
  // want: fix `(d0, d1) -> (d1, d0)`
  %y = memref.transpose %x (i) -> (i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  return
}
