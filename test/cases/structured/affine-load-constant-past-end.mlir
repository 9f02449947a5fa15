// The table is empty, so it has no element 3.
memref.global "private" constant @table : memref<0xf32> = dense<>
func.func @lookup() -> f32 {
  %t = memref.get_global @table : memref<0xf32>
  // want: warning[undefined-at-run-time] at `[3]`
  %out = affine.load %t[3] : memref<0xf32>
  return %out : f32
}
