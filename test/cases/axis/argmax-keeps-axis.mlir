// Unlike a reduction, argmax drops its axis.
func.func @f(%src: tensor<6x11xf32>) -> tensor<6x1xi32> {
  // want: error[axis-result] at `tensor<6x1xi32>`
  // want: fix `return %out : tensor<6xi32>`
  %out = tosa.argmax %src {axis = 1 : i32} : (tensor<6x11xf32>) -> tensor<6x1xi32>
  return %out : tensor<6x1xi32>
}
