func.func @one_branch(%flag: tensor<i1>, %a: tensor<4xf32>, %b: tensor<5xf32>) {
  %r = "stablehlo.if"(%flag) ({
    stablehlo.return %a : tensor<4xf32>
  }, {
    // want: error[stablehlo-region-return] at `%b` saying `false_branch`
    stablehlo.return %b : tensor<5xf32>
  }) : (tensor<i1>) -> tensor<4xf32>
  return
}
// -----
func.func @condition(%start: tensor<i32>) {
  %r = stablehlo.while(%n = %start) : tensor<i32>
  cond {
    // want: error[stablehlo-region-return] at `%n` saying `tensor<i1>`
    stablehlo.return %n : tensor<i32>
  } do {
    stablehlo.return %n : tensor<i32>
  }
  return
}
// -----
func.func @past_the_end(%pair: tuple<tensor<f32>, tensor<i32>>) {
  // want: error[stablehlo-control-flow] at `2` saying `2 values`
  %third = stablehlo.get_tuple_element %pair[2] : (tuple<tensor<f32>, tensor<i32>>) -> tensor<i32>
  return
}
