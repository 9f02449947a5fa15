func.func @dynamic(%x: tensor<?x4xf32>, %n: index) -> tensor<?x3xf32> {
  // want: error[reassociation-groups] at `2` saying `out of range`
  // want: fix `into tensor<?x3x4xf32>`
  %r = tensor.expand_shape %x [[0, 1], [2]] output_shape [%n, 3, 4] : tensor<?x4xf32> into tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}
