func.func private @gelu(tensor<3xf32>) -> tensor<3xf32>
func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
  // want: error[stablehlo-call] at `@gelu`
  // want: fix `{decomposition = @gelu} : (tensor<3xf32>) -> tensor<3xf32>`
  %y = stablehlo.composite "my.gelu" %x {decomposition = @gelu} : (tensor<3xf32>) -> tensor<5xf32>
  return %y : tensor<3xf32>
}
