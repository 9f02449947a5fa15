// A vector has only dimension 0.
func.func @main() -> tensor<8xf32> {
  // want: error[dimension-index] at `dim = 1`
  // want: fix `dim = 0`
  %out = stablehlo.iota dim = 1 : tensor<8xf32>
  return %out : tensor<8xf32>
}
