// TOSA does not count axes from the end.
func.func @f(%src: tensor<6x11xf32>) -> tensor<6x1xf32> {
  // want: error[axis-range] at `-1` saying `[0, 1]`
  // want: fix `axis = 1`
  %out = tosa.reduce_sum %src {axis = -1 : i32} : (tensor<6x11xf32>) -> tensor<6x1xf32>
  return %out : tensor<6x1xf32>
}
