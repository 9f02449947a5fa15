func.func @tail(%x: tensor<6xf32>) -> tensor<4xf32> {
  // want: error[slice-shape] at `3`
  // want: fix `[2:6]`
  %y = stablehlo.slice %x [3:6] : (tensor<6xf32>) -> tensor<4xf32>
  return %y : tensor<4xf32>
}
