// The sizes pair up, but only another axis gives the declared result.
func.func @f(%x: tensor<5x2x5xf32>, %w: tensor<5x3xf32>) -> tensor<5x2x3xf32> {
  // want: error[stablehlo-dot] at `[0]`
  // want: first fix `[2] x [0]`
  %y = stablehlo.dot_general %x, %w, contracting_dims = [0] x [0] : (tensor<5x2x5xf32>, tensor<5x3xf32>) -> tensor<5x2x3xf32>
  return %y : tensor<5x2x3xf32>
}
