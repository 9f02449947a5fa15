func.func @is_an_expansion(%x: tensor<24xf32>) -> tensor<6x4xf32> {
  // want: error[reassociation-groups] at `[[0, 1]]` saying `rank 2`
  // want: fix `tensor.expand_shape %x [[0, 1]] output_shape [6, 4]`
  %r = tensor.collapse_shape %x [[0, 1]] : tensor<24xf32> into tensor<6x4xf32>
  return %r : tensor<6x4xf32>
}
