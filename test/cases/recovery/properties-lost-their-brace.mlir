func.func @f(%x: tensor<8xf32>) -> tensor<4xf32> {
  // want: error[syntax] at `}` saying `closes nothing`
  // want: fix `<{limit_indices`
  %y = "stablehlo.slice"(%x) <limit_indices = array<i64: 4>, start_indices = array<i64: 0>, strides = array<i64: 1>}> : (tensor<8xf32>) -> tensor<4xf32>
  return %y : tensor<4xf32>
}
