func.func @loses_memory_space(%x: memref<2x3xf32, 1>) -> memref<6xf32> {
  // want: error[verifier] at `memref<6xf32>` saying `collapsed type`
  // want: fix `into memref<6xf32, 1>`
  %r = memref.collapse_shape %x [[0, 1]] : memref<2x3xf32, 1> into memref<6xf32>
  return %r : memref<6xf32>
}
