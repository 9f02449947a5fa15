func.func @is_a_collapse(%x: tensor<6x4xf32>) -> tensor<24xf32> {
  // want: error[reassociation-groups] at `[[0, 1]]` saying `rank 2`
  // want: fix `tensor.collapse_shape %x [[0, 1]] : tensor<6x4xf32>`
  %r = tensor.expand_shape %x [[0, 1]] output_shape [24] : tensor<6x4xf32> into tensor<24xf32>
  return %r : tensor<24xf32>
}
