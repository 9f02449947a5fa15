// The sum starts from the contents of tensor.empty, which are not defined.
func.func @row_sums(%x: tensor<5x14xf32>) -> tensor<5xf32> {
  %blank = tensor.empty() : tensor<5xf32>
  // want: warning[empty-accumulator] at `outs(%blank : tensor<5xf32>)`
  // want: fix `linalg.fill`
  %out = linalg.reduce { arith.addf } ins(%x : tensor<5x14xf32>) outs(%blank : tensor<5xf32>) dimensions = [1]
  return %out : tensor<5xf32>
}
