func.func @generic(%x: memref<2x3xf32>) -> memref<3x2xf32, strided<[1, 3]>> {
  // want: error[transpose-permutation] at `j` saying `twice`
  // want: fix `(i, j) -> (j, i)`
  %r = "memref.transpose"(%x) <{permutation = affine_map<(i, j) -> (j, j)>}> : (memref<2x3xf32>) -> memref<3x2xf32, strided<[1, 3]>>
  return %r : memref<3x2xf32, strided<[1, 3]>>
}
