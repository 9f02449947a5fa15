func.func @rows(%x: memref<4x5xf32>, %sums: memref<4xf32>) {
  // want: error[axis-result] at `0` saying `gives 5` `%sums is 4`
  // want: fix `dimensions = [1]`
  linalg.reduce { arith.addf } ins(%x : memref<4x5xf32>) outs(%sums : memref<4xf32>) dimensions = [0]
  return
}
