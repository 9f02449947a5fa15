func.func @stage(%from: memref<4x8xf32>) {
  %to = memref.alloc() : memref<4x7xf32>
  // want: error[loop-size] at `7` saying `8` `7`
  // want: first fix `memref.alloc() : memref<4x8xf32>`
  memref.copy %from, %to : memref<4x8xf32> to memref<4x7xf32>
  return
}
