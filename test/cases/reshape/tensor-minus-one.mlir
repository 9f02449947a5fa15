// tensor.reshape infers no size, so the fix writes the one that -1 stands for.
func.func @f(%x: tensor<4x6xf32>) -> tensor<?x4xf32> {
  %c = arith.constant dense<[-1, 4]> : tensor<2xindex>
  // want: error[reshape-shape] at `%c` saying `-1`
  // want: fix `dense<[6, 4]>`
  %w = tensor.reshape %x(%c) : (tensor<4x6xf32>, tensor<2xindex>) -> tensor<?x4xf32>
  return %w : tensor<?x4xf32>
}
