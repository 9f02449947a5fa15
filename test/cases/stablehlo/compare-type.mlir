func.func @less(%a: tensor<4xi32>) {
  // want: warning[stablehlo-compare-type] at `FLOAT` saying `SIGNED`
  // want: fix `%a, SIGNED`
  %less = stablehlo.compare LT, %a, %a, FLOAT : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
  return
}
