func.func @bias(%x: tensor<2x8xf32>, %bias: tensor<8xf32>) -> tensor<2x8xf32> {
  // want: error[stablehlo-same-shape] at `tensor<8xf32>` saying `2x8`
  // want: fix `stablehlo.broadcast_in_dim %bias, dims = [1] : (tensor<8xf32>) -> tensor<2x8xf32>`
  %y = stablehlo.add %x, %bias : (tensor<2x8xf32>, tensor<8xf32>) -> tensor<2x8xf32>
  return %y : tensor<2x8xf32>
}
