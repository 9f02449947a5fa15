// One written type serves all three values, so they change together.
func.func @main(%x: tensor<3xf32>) -> tensor<?xf32> {
  %shape = stablehlo.constant dense<[4]> : tensor<1xi64>
  %a = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi64>) -> tensor<?xf32>
  %b = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi64>) -> tensor<?xf32>
  // want: hint[refinable-type] at `tensor<?xf32>`
  // want: fix `stablehlo.add %a, %b : tensor<4xf32>`
  %out = stablehlo.add %a, %b : tensor<?xf32>
  return %out : tensor<?xf32>
}
