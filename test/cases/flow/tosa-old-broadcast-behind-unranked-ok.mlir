// Broadcasting across ranks is outdated, not wrong.
// want: clean
func.func @main(%x: tensor<4x6xf32>, %y: tensor<6xf32>) -> tensor<*xf32> {
  %a = tosa.abs %x : (tensor<4x6xf32>) -> tensor<*xf32>
  %out = tosa.add %a, %y : (tensor<*xf32>, tensor<6xf32>) -> tensor<*xf32>
  return %out : tensor<*xf32>
}
