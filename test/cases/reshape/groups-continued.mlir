func.func @continued(%x: tensor<2x3x4x5xf32>) -> tensor<6x4xf32> {
  // want: error[reassociation-groups] at `[[0, 1], [2]]` saying `no group`
  // want: fix `into tensor<6x4x5xf32>`
  %r = tensor.collapse_shape %x [[0, 1], [2]] : tensor<2x3x4x5xf32> into tensor<6x4xf32>
  return %r : tensor<6x4xf32>
}
