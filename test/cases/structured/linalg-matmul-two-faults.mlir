// No one operand explains both the inner size and the columns.
func.func @f(%a: memref<4x8xf32>, %b: memref<9x6xf32>, %c: memref<5x7xf32>) {
  // want: error[loop-size] at `9x6` saying `size 8` `size 9`
  // want: error[loop-size] at `5x7` saying `size 4` `size 5`
  // want: error[loop-size] at `5x7` saying `size 6` `size 7`
  linalg.matmul ins(%a, %b : memref<4x8xf32>, memref<9x6xf32>) outs(%c : memref<5x7xf32>)
  return
}
