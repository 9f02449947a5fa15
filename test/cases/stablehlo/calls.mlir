func.func private @gelu(tensor<8xf32>) -> tensor<8xf32>
func.func @other_signature(%x: tensor<4xf32>) {
  // want: error[stablehlo-call] at `@gelu` saying `tensor<8xf32>`
  %y = stablehlo.composite "my.gelu" %x {decomposition = @gelu} : (tensor<4xf32>) -> tensor<4xf32>
  // want: error[stablehlo-call] at `@relu` saying `no function`
  %z = stablehlo.composite "my.relu" %x {decomposition = @relu} : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @layout(%x: tensor<2x3xf32>) {
  // want: error[stablehlo-call] at `dense<[1, 1]> : tensor<2xindex>` saying `each dimension`
  stablehlo.custom_call @log(%x) {operand_layouts = [dense<[1, 1]> : tensor<2xindex>], result_layouts = []} : (tensor<2x3xf32>) -> ()
  return
}
