func.func @wrong_element(%x: tensor<2x12xf32>) -> tensor<6x4xf32> {
  %c5 = arith.constant 5 : index
  %c4 = arith.constant 4 : index
  %s = tensor.from_elements %c5, %c4 : tensor<2xindex>
  // want: error[reshape-shape] at `%s` saying `[5, 4]`
  // want: fix `tensor.from_elements %c6, %c4`
  %r = tensor.reshape %x(%s) : (tensor<2x12xf32>, tensor<2xindex>) -> tensor<6x4xf32>
  return %r : tensor<6x4xf32>
}
