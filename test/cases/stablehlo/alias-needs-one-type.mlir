func.func @in_place(%x: tensor<3xf32>) {
  // want: error[stablehlo-call] at `[#stablehlo.output_operand_alias<operand_index = 0>]` saying `tensor<?xf32>`
  %y = stablehlo.custom_call @f(%x) {output_operand_aliases = [#stablehlo.output_operand_alias<operand_index = 0>]} : (tensor<3xf32>) -> tensor<?xf32>
  return
}
