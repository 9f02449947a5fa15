// The op names %w with its own type, and the transpose that fits has no use.
func.func @f(%x: tensor<2x5xf32>, %w: tensor<3x5xf32>) -> tensor<2x3xf32> {
  %t = stablehlo.transpose %w, dims = [1, 0] : (tensor<3x5xf32>) -> tensor<5x3xf32>
  // want: error[stablehlo-dot] at `[0]`
  // want: first fix `dot_general %x, %t`
  // want: fix `[1] x [1]`
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2x5xf32>, tensor<3x5xf32>) -> tensor<2x3xf32>
  return %y : tensor<2x3xf32>
}
