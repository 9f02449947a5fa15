func.func @f(%bytes: memref<64xi8>, %base: memref<f32>) {
  %c8 = arith.constant 8 : index
  // want: warning[undefined-at-run-time] at `memref<16xf32>` saying `64 bytes from byte 8`
  %a = memref.view %bytes[%c8][] : memref<64xi8> to memref<16xf32>
  %m = memref.alloc() : memref<30xf32>
  // want: warning[undefined-at-run-time] at `[4, 8]` saying `element 31`
  %b = memref.reinterpret_cast %m to offset: [0], sizes: [4, 8], strides: [8, 1] : memref<30xf32> to memref<4x8xf32>
  // An argument of one element is a base pointer.
  %c = memref.reinterpret_cast %base to offset: [0], sizes: [4], strides: [1] : memref<f32> to memref<4xf32>
  return
}
