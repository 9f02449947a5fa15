func.func @strided(%x: memref<2x3x4xf32>) -> memref<3x2xf32, strided<[1, 3]>> {
  // want: error[transpose-permutation] at `(j, i)` saying `2 entries`
  // want: fix `(d0, d1, d2) -> (d1, d0, d2)`
  %r = memref.transpose %x (i, j) -> (j, i) : memref<2x3x4xf32> to memref<3x2xf32, strided<[1, 3]>>
  return %r : memref<3x2xf32, strided<[1, 3]>>
}
