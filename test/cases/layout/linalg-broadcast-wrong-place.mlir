// The new dimension is 1, not 0.
func.func @main(%x: tensor<10xf32>, %y: tensor<10x3xf32>) -> tensor<10x3xf32> {
  // want: error[broadcast-shape] at `[0]`
  // want: fix `dimensions = [1]`
  %out = linalg.broadcast ins(%x : tensor<10xf32>) outs(%y : tensor<10x3xf32>) dimensions = [0]
  return %out : tensor<10x3xf32>
}
