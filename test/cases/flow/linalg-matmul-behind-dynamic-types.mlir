// The inner sizes are 3 and 5.
func.func @main(%a: tensor<2x3xf32>, %b: tensor<5x4xf32>, %c: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %any = tensor.cast %a : tensor<2x3xf32> to tensor<?x?xf32>
  // want: warning[undefined-at-run-time] at `tensor<5x4xf32>` saying `3` `5`
  %out = linalg.matmul ins(%any, %b : tensor<?x?xf32>, tensor<5x4xf32>) outs(%c : tensor<2x4xf32>) -> tensor<2x4xf32>
  return %out : tensor<2x4xf32>
}
