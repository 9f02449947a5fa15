// Five elements cannot be cut from three.
func.func @main(%x: tensor<3xf32>, %v: tensor<f32>) -> tensor<2xf32> {
  // want: error[pad-amount] at `-5`
  // want: fix `low = [-1]`
  %out = stablehlo.pad %x, %v, low = [-5], high = [0], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<2xf32>
  return %out : tensor<2xf32>
}
