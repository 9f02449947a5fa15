func.func @fresh(%a: tensor<4x4xf32>) {
  %fresh = bufferization.alloc_tensor() : tensor<4x4xf32>
  // want: warning[empty-accumulator] at `%fresh`
  // want: first fix `linalg.fill`
  %r = linalg.matmul ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%fresh : tensor<4x4xf32>) -> tensor<4x4xf32>
  %copy = bufferization.alloc_tensor() copy(%a) : tensor<4x4xf32>
  %s = linalg.matmul ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%copy : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}
