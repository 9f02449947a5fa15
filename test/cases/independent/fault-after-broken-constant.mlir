// The load lacks an index, whatever is wrong with the constant.
func.func @f(%m: memref<4x4xf32>) -> f32 {
  // want: error[syntax] at `1.5` or `index`
  %i = arith.constant 1.5 : index
  // want: error[index-count] at `memref.load` or `%m[%i]` or `memref<4x4xf32>`
  %e = memref.load %m[%i] : memref<4x4xf32>
  return %e : f32
}
