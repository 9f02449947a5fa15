func.func @comparison_result(%a: tensor<4xf32>) {
  // want: error[stablehlo-type] at `f32` saying `booleans`
  // want: fix `-> tensor<4xi1>`
  %same = stablehlo.compare EQ, %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}
