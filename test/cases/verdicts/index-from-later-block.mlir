// A matrix needs two indices. The index is defined in a block that dominates its use but is written after it.
func.func @peek(%m: memref<4x4xf32>) -> f32 {
  cf.br ^def
^use:
  // want: error[index-count] at `memref.load` or `%m[%i]` or `memref<4x4xf32>`
  %v = memref.load %m[%i] : memref<4x4xf32>
  return %v : f32
^def:
  %i = arith.constant 0 : index
  cf.br ^use
}
