// MLIR compares no sizes once one loop has a `?`.
func.func @f(%a: memref<?x8xf32>, %b: memref<9x6xf32>, %c: memref<?x6xf32>) {
  // want: warning[undefined-at-run-time] at `9x6` saying `size 8` `size 9`
  linalg.matmul ins(%a, %b : memref<?x8xf32>, memref<9x6xf32>) outs(%c : memref<?x6xf32>)
  return
}
