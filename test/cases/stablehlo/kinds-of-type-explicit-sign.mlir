func.func @explicit_sign(%n: tensor<4xsi32>) {
  // want: error[stablehlo-type] at `%n` saying `si32`
  // want: fix `stablehlo.negate %n : tensor<4xi32>`
  %minus = stablehlo.negate %n : tensor<4xsi32>
  return
}
