// Unlike ttir.transpose, a permute does not count from the end.
func.func @f(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // want: error[transpose-permutation] at `-1` saying `[0, 1]`
  // want: first fix `array<i64: 1, 0>`
  %out = "ttir.permute"(%x) <{permutation = array<i64: -1, 0>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %out : tensor<3x2xf32>
}
