// Dimensions do not count from the end.
func.func @f(%src: memref<2x3xf32>) -> memref<6xf32> {
  // want: error[reassociation-groups] at `-1` saying `rank 2`
  // want: fix `[[0, 1]]`
  %out = memref.collapse_shape %src [[0, -1]] : memref<2x3xf32> into memref<6xf32>
  return %out : memref<6xf32>
}
