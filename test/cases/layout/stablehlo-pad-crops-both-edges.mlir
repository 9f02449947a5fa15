// Neither edge alone removes too much.
func.func @crop(%x: tensor<3xf32>, %zero: tensor<f32>) {
  // want: error[pad-amount] at `low = [-2]` saying `with high -2` `3 to -1`
  %y = stablehlo.pad %x, %zero, low = [-2], high = [-2], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<?xf32>
  return
}
