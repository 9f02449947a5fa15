func.func @groups_and_output_shape(%x: tensor<6x4xf32>) -> tensor<2x3x4x1xf32> {
  // want: error[reassociation-groups] at `[[0, 1], [2]]` saying `no group`
  // want: fix `[[0, 1], [2, 3]] output_shape [2, 3, 4, 1]`
  %r = tensor.expand_shape %x [[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4x1xf32>
  return %r : tensor<2x3x4x1xf32>
}
