// The form from before TOSA 1.0 obeys the same rule.
func.func @main(%x: tensor<10x6xf32>) -> tensor<4x6xf32> {
  // want: error[slice-bounds] at `start = array<i64: 7, 0>`
  // want: warning[outdated-tosa] at `start`
  %out = tosa.slice %x {start = array<i64: 7, 0>, size = array<i64: 4, 6>} : (tensor<10x6xf32>) -> tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}
