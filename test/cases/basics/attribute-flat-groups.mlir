func.func @flat_groups(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  // want: error[reassociation-groups] at `[0, 1]` saying `list of lists`
  // want: fix `%x [[0, 1]]`
  %r = tensor.collapse_shape %x [0, 1] : tensor<2x3xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}
