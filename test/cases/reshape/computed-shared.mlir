// The other reshape keeps its shape, and the constant that is there serves.
func.func @shared(%x: tensor<20xf32>, %y: tensor<24xf32>) -> tensor<6x4xf32> {
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %s = tensor.from_elements %c5, %c4 : tensor<2xindex>
  %a = tensor.reshape %x(%s) : (tensor<20xf32>, tensor<2xindex>) -> tensor<5x4xf32>
  // want: error[reshape-shape] at `%s` saying `[5, 4]`
  // want: fix `%shape = tensor.from_elements %c6, %c4`
  %b = tensor.reshape %y(%s) : (tensor<24xf32>, tensor<2xindex>) -> tensor<6x4xf32>
  return %b : tensor<6x4xf32>
}
