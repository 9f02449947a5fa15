// The view is longer than its buffer.
func.func @main(%x: memref<10xf32>) {
  %count = arith.constant 12 : index
  // want: warning[undefined-at-run-time] at `%count` saying `12` `10`
  %out = memref.subview %x[0] [%count] [1] : memref<10xf32> to memref<?xf32, strided<[1]>>
  return
}
