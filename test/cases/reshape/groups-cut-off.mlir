func.func @cut_off(%x: tensor<2x3x4xf32>) -> tensor<6x20xf32> {
  // want: error[reassociation-groups] at `3` saying `out of range`
  // want: fix `[[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>`
  %r = tensor.collapse_shape %x [[0, 1], [2, 3]] : tensor<2x3x4xf32> into tensor<6x20xf32>
  return %r : tensor<6x20xf32>
}
