// The fix writes a type in place of the alias, which others may need.
!grid = tensor<5x6xf32>
func.func @f(%src: tensor<24xf32>) -> tensor<4x6xf32> {
  // want: error[reshape-count] at `!grid`
  // want: fix `(tensor<24xf32>) -> tensor<4x6xf32>`
  %out = stablehlo.reshape %src : (tensor<24xf32>) -> !grid
  return %out : tensor<4x6xf32>
}
