// The generic form has the same rules.
func.func @f(%src: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // want: error[transpose-permutation] at `1, 1`
  // want: fix `array<i64: 1, 0>`
  %out = "stablehlo.transpose"(%src) <{permutation = array<i64: 1, 1>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %out : tensor<3x2xf32>
}
