func.func @stablehlo(%x: tensor<3x4xf32>) {
  %one = stablehlo.constant dense<1> : tensor<i32>
  %two = stablehlo.constant dense<2> : tensor<2xi32>
  %base = stablehlo.constant dense<[4, 5]> : tensor<2xi32>
  %squares = stablehlo.power %base, %two : tensor<2xi32>
  %sizes = stablehlo.shift_right_arithmetic %squares, %two : tensor<2xi32>
  %count = stablehlo.reduce(%sizes init: %one) applies stablehlo.multiply across dimensions = [0] : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
  %shape = stablehlo.reshape %count : (tensor<i32>) -> tensor<1xi32>
  // want: error[reshape-count] at `%shape` saying `12 elements` `24`
  %y = stablehlo.dynamic_reshape %x, %shape : (tensor<3x4xf32>, tensor<1xi32>) -> tensor<?xf32>
  return
}
func.func @tosa(%x: tensor<3x4xf32>) {
  %sizes = "tosa.const"() <{values = dense<[3, 5]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %shape = tosa.reduce_product %sizes {axis = 0 : i32} : (tensor<2xi32>) -> tensor<1xi32>
  // want: error[reshape-count] at `%shape` saying `12 elements` `15`
  %y = tensor.reshape %x(%shape) : (tensor<3x4xf32>, tensor<1xi32>) -> tensor<?xf32>
  return
}
