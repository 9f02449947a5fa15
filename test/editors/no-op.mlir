func.func @same(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %y = tosa.transpose %x {perms = array<i32: 0, 1>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %y : tensor<2x3xf32>
}
