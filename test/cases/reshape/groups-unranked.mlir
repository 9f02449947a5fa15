func.func @unranked(%x: tensor<2x3x4xf32>) -> tensor<*xf32> {
  // want: error[reassociation-groups] at `tensor<*xf32>` saying `unranked`
  // want: fix `into tensor<6x4xf32>`
  %r = tensor.collapse_shape %x [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<*xf32>
  return %r : tensor<*xf32>
}
