// The fix writes the name that the map gives the axis.
func.func @f(%src: memref<2x3xf32>) -> memref<3x2xf32, strided<[1, 3]>> {
  // want: error[transpose-permutation] at `(j, j)`
  // want: fix `(i, j) -> (j, i)`
  %out = memref.transpose %src (i, j) -> (j, j) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  return %out : memref<3x2xf32, strided<[1, 3]>>
}
