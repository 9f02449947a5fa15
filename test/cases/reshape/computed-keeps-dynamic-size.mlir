func.func @keeps_dynamic_size(%x: tensor<?x12xf32>) -> tensor<?x12xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c3 = arith.constant 3 : index
  %d = tensor.dim %x, %c0 : tensor<?x12xf32>
  %s = tensor.from_elements %d, %c3, %c4 : tensor<3xindex>
  // want: error[reshape-shape] at `%s` saying `3 entries`
  // want: fix `tensor.from_elements %d, %c12 : tensor<2xindex>`
  %r = tensor.reshape %x(%s) : (tensor<?x12xf32>, tensor<3xindex>) -> tensor<?x12xf32>
  return %r : tensor<?x12xf32>
}
