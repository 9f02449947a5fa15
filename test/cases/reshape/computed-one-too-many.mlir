func.func @one_too_many(%x: tensor<2x12xf32>) -> tensor<6x4xf32> {
  %a = arith.constant 6 : index
  %b = arith.constant 4 : index
  %c = arith.constant 1 : index
  %s = tensor.from_elements %a, %b, %c : tensor<3xindex>
  // want: error[reshape-shape] at `%s` saying `3 entries`
  // want: fix `tensor.from_elements %a, %b : tensor<2xindex>`
  %r = tensor.reshape %x(%s) : (tensor<2x12xf32>, tensor<3xindex>) -> tensor<6x4xf32>
  return %r : tensor<6x4xf32>
}
