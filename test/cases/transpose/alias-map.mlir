#map = affine_map<(i, j) -> (j, j)>
func.func @map(%m: memref<2x3xf32>) {
  // want: error[transpose-permutation] at `#map` saying `twice`
  // want: fix `#map = affine_map<(i, j) -> (j, i)>`
  %t = "memref.transpose"(%m) <{permutation = #map}> : (memref<2x3xf32>) -> memref<3x2xf32, strided<[1, 3]>>
  return
}
