// Padding between 3 elements adds 2 more.
func.func @main(%x: tensor<3xf32>, %v: tensor<f32>) -> tensor<7xf32> {
  // want: error[pad-shape] at `tensor<5xf32>` saying `7` `5`
  // want: fix `-> tensor<7xf32>`
  %out = stablehlo.pad %x, %v, low = [1], high = [1], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  return %out : tensor<7xf32>
}
