func.func @best(%x: tensor<4x6xf32>) -> (tensor<4x2xf32>, tensor<4x2xi32>) {
  // want: error[stablehlo-numeric-shape] at `4` saying `result 0`
  // want: fix `k = 2`
  %v, %i = chlo.top_k(%x, k = 4) : tensor<4x6xf32> -> (tensor<4x2xf32>, tensor<4x2xi32>)
  return %v, %i : tensor<4x2xf32>, tensor<4x2xi32>
}
