func.func @lacksIndex(%m: memref<4x4xf32>, %i: index) {
  // want: error[type-mismatch] at `5`
  // want: error[index-count] at `%m[` saying `rank`
  %e = memref.load %m[%i] : memref<4x5xf32>
  return
}

// With the type that %m has, the indices are right.
func.func @onlyEchoes(%m: memref<4x4xf32>, %i: index) {
  // want: error[type-mismatch] at `memref<4xf64>`
  %e = memref.load %m[%i, %i] : memref<4xf64>
  return
}
