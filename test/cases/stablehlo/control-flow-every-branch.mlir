func.func @every_branch(%which: tensor<i32>, %a: tensor<4xf32>) {
  %r = "stablehlo.case"(%which) ({
    stablehlo.return %a : tensor<4xf32>
  }, {
    stablehlo.return %a : tensor<4xf32>
  // want: error[stablehlo-region-return] at `tensor<5xf32>`
  // want: fix `-> tensor<4xf32>`
  }) : (tensor<i32>) -> tensor<5xf32>
  return
}
