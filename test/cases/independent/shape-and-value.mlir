// The shift is too large whatever the shapes are.
func.func @f(%a: tensor<2xi32>, %b: tensor<3xi32>) {
  %shift = "tosa.const"() <{values = dense<64> : tensor<1xi8>}> : () -> tensor<1xi8>
  // want: error[broadcast-shape] at `3` or `2`
  // want: error[tosa-mul-shift] at `%shift` saying `64`
  %y = tosa.mul %a, %b, %shift : (tensor<2xi32>, tensor<3xi32>, tensor<1xi8>) -> tensor<2xi32>
  return
}
