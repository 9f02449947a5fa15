func.func @argument(%x: tensor<2x12xf32>, %s: tensor<3xindex>) -> tensor<6x4xf32> {
  // want: error[reshape-shape] at `tensor<3xindex>` saying `3 entries`
  // want: fix `%s: tensor<2xindex>`
  %r = tensor.reshape %x(%s) : (tensor<2x12xf32>, tensor<3xindex>) -> tensor<6x4xf32>
  return %r : tensor<6x4xf32>
}
