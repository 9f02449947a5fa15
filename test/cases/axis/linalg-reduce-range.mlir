func.func @rows(%x: tensor<4x5xf32>, %sums: tensor<4xf32>) {
  // want: error[axis-range] at `2` saying `[0, 1]`
  // want: fix `dimensions = [1]`
  %y = linalg.reduce { arith.addf } ins(%x : tensor<4x5xf32>) outs(%sums : tensor<4xf32>) dimensions = [2]
  return
}
func.func @scalar(%x: memref<f32>, %sum: memref<f32>) {
  linalg.reduce { arith.addf } ins(%x : memref<f32>) outs(%sum : memref<f32>) dimensions = []
  return
}
