// Only the first op of the chain is reported, and its fix mends them all.
// want: warning[empty-argument] at `0`
func.func @f(%x: tensor<2x0xf32>) -> tensor<2x0xf32> {
  // want: error[tosa-zero-size] at `(tensor<2x0xf32>)`
  // want: fix `return %v : tensor<2x?xf32>`
  %y = tosa.abs %x : (tensor<2x0xf32>) -> tensor<2x0xf32>
  %z = tosa.exp %y : (tensor<2x0xf32>) -> tensor<2x0xf32>
  %w = tosa.log %z : (tensor<2x0xf32>) -> tensor<2x0xf32>
  %v = tosa.tanh %w : (tensor<2x0xf32>) -> tensor<2x0xf32>
  return %v : tensor<2x0xf32>
}
