func.func @result(%a: tensor<4xf32>) -> tensor<4xf32> {
  // want: error[stablehlo-element-type] at `f16`
  // want: fix `(tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>`
  %product = stablehlo.multiply %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf16>
  return %product : tensor<4xf32>
}
