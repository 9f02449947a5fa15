func.func @spare_dimension(%x: memref<2x3xf32>) -> memref<3x2xf32, strided<[1, 3]>> {
  // want: error[transpose-permutation] at `(i, j, k)` saying `3 dimensions`
  // want: fix `(i, j) -> (j, i)`
  %r = memref.transpose %x (i, j, k) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  return %r : memref<3x2xf32, strided<[1, 3]>>
}
