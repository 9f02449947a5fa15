func.func @spread(%x: tensor<4xf32>, %zero: tensor<f32>) -> tensor<12xf32> {
  // want: error[pad-shape] at `1`
  // want: fix `interior = [2]`
  %y = stablehlo.pad %x, %zero, low = [2], high = [0], interior = [1] : (tensor<4xf32>, tensor<f32>) -> tensor<12xf32>
  return %y : tensor<12xf32>
}
