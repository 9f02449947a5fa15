// MLIR's verifier does not look at the shape operand.
func.func @f(%src: tensor<24xf32>) -> tensor<4x6xf32> {
  %dims = arith.constant dense<[6, 4]> : tensor<2xindex>
  // want: error[reshape-shape] at `%dims`
  // want: fix `dense<[4, 6]>`
  %out = tensor.reshape %src(%dims) : (tensor<24xf32>, tensor<2xindex>) -> tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}
