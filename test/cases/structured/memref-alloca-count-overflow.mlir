// The buffer would hold 2^66 elements, more than a signed 64-bit count can express.
func.func @scratch() {
  // want: error[element-count] at `memref<4194304x4194304x4194304xf32>`
  %out = memref.alloca() : memref<4194304x4194304x4194304xf32>
  return
}
