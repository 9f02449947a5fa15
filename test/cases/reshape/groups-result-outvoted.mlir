func.func @result_outvoted(%x: tensor<6x4xf32>) -> tensor<2x3xf32> {
  // want: error[reassociation-groups] at `2` saying `out of range`
  // want: fix `into tensor<2x3x4xf32>`
  %r = tensor.expand_shape %x [[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}
