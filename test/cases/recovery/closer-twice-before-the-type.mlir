func.func @f(%x: tensor<4xf32>) {
  %y = "stablehlo.sort"(%x) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %less = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  // want: error[syntax] at `}` saying `closes nothing`
  // want: fix `  }) : (tensor<4xf32>)`
  }}) : (tensor<4xf32>) -> tensor<4xf32>
  return
}
