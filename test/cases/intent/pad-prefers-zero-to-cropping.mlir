// One number is too large. Negative padding fits too, but shifts the data.
func.func @keep(%x: tensor<3x6xf32>, %z: tensor<f32>) -> tensor<3x6xf32> {
  // want: error[pad-shape] at `[1, 0]` or `high = [0, 0]` or `-> tensor<3x6xf32>`
  // want: first fix `low = [0, 0]`
  %p = stablehlo.pad %x, %z, low = [1, 0], high = [0, 0], interior = [0, 0] : (tensor<3x6xf32>, tensor<f32>) -> tensor<3x6xf32>
  return %p : tensor<3x6xf32>
}
