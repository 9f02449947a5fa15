// The shape operand says 4.
func.func @main() -> tensor<5xf32> {
  %shape = stablehlo.constant dense<[4]> : tensor<1xi64>
  // want: error[result-shape] at `%shape` or `tensor<5xf32>`
  %out = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi64>) -> tensor<5xf32>
  return %out : tensor<5xf32>
}
