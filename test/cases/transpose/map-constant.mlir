func.func @constant(%x: memref<2x3xf32>) -> memref<3x2xf32, strided<[1, 3]>> {
  // want: error[transpose-permutation] at `0` saying `not an axis`
  // want: fix `(i, j) -> (j, i)`
  %r = memref.transpose %x (i, j) -> (j, 0) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  return %r : memref<3x2xf32, strided<[1, 3]>>
}
