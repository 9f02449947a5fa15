// -1 means "infer" in a framework's reshape, but here it is a negative size.
func.func @as_rows(%buf: memref<24xf32>) -> memref<?x4xf32, strided<[4, 1]>> {
  %rows = arith.constant -1 : index
  // want: warning[undefined-at-run-time] at `%rows`
  %out = memref.reinterpret_cast %buf to offset: [0], sizes: [%rows, 4], strides: [4, 1] : memref<24xf32> to memref<?x4xf32, strided<[4, 1]>>
  return %out : memref<?x4xf32, strided<[4, 1]>>
}
