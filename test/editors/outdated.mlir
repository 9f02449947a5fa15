func.func @flatten(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  %y = tosa.reshape %x {new_shape = array<i64: 6>} : (tensor<2x3xf32>) -> tensor<6xf32>
  return %y : tensor<6xf32>
}
