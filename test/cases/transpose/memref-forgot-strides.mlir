// The strides move with the sizes.
func.func @f(%src: memref<2x3xf32>) -> memref<3x2xf32> {
  // want: error[transpose-result] at `memref<3x2xf32>` saying `strided<[1, 3]>`
  // want: fix `return %out : memref<3x2xf32, strided<[1, 3]>>`
  %out = memref.transpose %src (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32>
  return %out : memref<3x2xf32>
}
