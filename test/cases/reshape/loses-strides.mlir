func.func @loses_strides(%x: memref<2x3x4xf32, strided<[24, 8, 1]>>) -> memref<6x4xf32> {
  // want: error[verifier] at `memref<6x4xf32>` saying `strided`
  // want: fix `into memref<6x4xf32, strided<[8, 1]>>`
  %r = memref.collapse_shape %x [[0, 1], [2]] : memref<2x3x4xf32, strided<[24, 8, 1]>> into memref<6x4xf32>
  return %r : memref<6x4xf32>
}
