func.func @halves(%a: memref<4x4xf32>, %c: memref<4x4xf32>) {
  // want: error[syntax] at `linalg.matmul` saying `2 inputs` `1 in 'ins'`
  linalg.matmul ins(%a : memref<4x4xf32>) outs(%c : memref<4x4xf32>)
  // want: error[syntax] at `out` saying `'outs'`
  linalg.copy ins(%a : memref<4x4xf32>) out(%c : memref<4x4xf32>)
  return
}
