// A matmul adds to its outs operand, and tensor.empty has no defined contents. It needs a fill with zero first.
func.func @project(%x: tensor<6x40xf32>, %w: tensor<40x24xf32>) -> tensor<6x24xf32> {
  %blank = tensor.empty() : tensor<6x24xf32>
  // want: warning[empty-accumulator] at `outs(%blank : tensor<6x24xf32>)`
  // want: fix `linalg.fill`
  %out = linalg.matmul ins(%x, %w : tensor<6x40xf32>, tensor<40x24xf32>) outs(%blank : tensor<6x24xf32>) -> tensor<6x24xf32>
  return %out : tensor<6x24xf32>
}
