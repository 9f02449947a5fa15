// The second high amount is missing, and the result says that it is 3.
func.func @main(%x: tensor<2x2xf32>, %v: tensor<f32>) -> tensor<3x5xf32> {
  // want: error[pad-amount] at `[1]`
  // want: fix `high = [1, 3]`
  %out = stablehlo.pad %x, %v, low = [0, 0], high = [1], interior = [0, 0] : (tensor<2x2xf32>, tensor<f32>) -> tensor<3x5xf32>
  return %out : tensor<3x5xf32>
}
