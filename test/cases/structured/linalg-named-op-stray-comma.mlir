// The op has all its operands, so the message must not count them.
func.func @stray(%a: memref<4xf32>, %c: memref<4xf32>) {
  // want: error[syntax] at `,` saying `got 1`
  linalg.copy ins(%a : memref<4xf32>), outs(%c : memref<4xf32>)
  return
}
