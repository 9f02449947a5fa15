// A vector takes one index, wherever the index comes from.
func.func @peek(%t: tensor<4xf32>) -> f32 {
  %i = "acme.index"() : () -> index
  // want: error[index-count] at `tensor.extract` or `%t[%i, %i, %i]` or `tensor<4xf32>`
  %e = tensor.extract %t[%i, %i, %i] : tensor<4xf32>
  return %e : f32
}
