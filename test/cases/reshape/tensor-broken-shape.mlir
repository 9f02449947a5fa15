// The reshape only repeats the length that is wrong in the constant.
func.func @f(%x: tensor<4x6xf32>) -> tensor<2x3x4xf32> {
  // want: error[syntax] at `dense<[2, 3, 4]> : tensor<2xindex>` or `dense`
  %c = arith.constant dense<[2, 3, 4]> : tensor<2xindex>
  %w = tensor.reshape %x(%c) : (tensor<4x6xf32>, tensor<2xindex>) -> tensor<2x3x4xf32>
  return %w : tensor<2x3x4xf32>
}
