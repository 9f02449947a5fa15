func.func @source_outvoted(%x: tensor<6x4x5xf32>) -> tensor<2x3x4xf32> {
  // want: error[reassociation-groups] at `[[0, 1], [2]]` saying `rank 3`
  // want: fix `: tensor<6x4xf32> into`
  %r = tensor.expand_shape %x [[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4x5xf32> into tensor<2x3x4xf32>
  return %r : tensor<2x3x4xf32>
}
