// The result and its uses say that axis 0 was meant.
func.func @f(%src: tensor<6x11xf32>) -> tensor<1x11xf32> {
  // want: error[axis-result] at `axis = 1`
  // want: fix `axis = 0`
  %out = tosa.reduce_max %src {axis = 1 : i32} : (tensor<6x11xf32>) -> tensor<1x11xf32>
  return %out : tensor<1x11xf32>
}
