func.func @static_source(%x: tensor<6x4xf32>, %n: index) -> tensor<?x3x4xf32> {
  // want: error[reassociation-sizes] at `tensor<?x3x4xf32>` saying `is 6`
  // want: fix `output_shape [2, 3, 4]`
  %r = tensor.expand_shape %x [[0, 1], [2]] output_shape [%n, 3, 4] : tensor<6x4xf32> into tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}
