// The operands have no axis 2.
func.func @f(%src: tensor<2x3xf32>) -> tensor<2x6xf32> {
  // want: error[axis-range] at `axis = 2`
  // want: fix `axis = 1`
  %out = tosa.concat %src, %src {axis = 2 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x6xf32>
  return %out : tensor<2x6xf32>
}
