// The new type passes a broadcast, a reduction and another transpose.
func.func @f(%src: tensor<2x3xf32>, %bias: tensor<3x1xf32>) -> tensor<5x1xf32> {
  // want: error[transpose-result] at `tensor<3x5xf32>`
  // want: fix `return %out : tensor<2x1xf32>`
  %a = tosa.transpose %src {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x5xf32>
  %b = tosa.add %a, %bias : (tensor<3x5xf32>, tensor<3x1xf32>) -> tensor<3x5xf32>
  %c = tosa.reduce_sum %b {axis = 0 : i32} : (tensor<3x5xf32>) -> tensor<1x5xf32>
  %out = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<1x5xf32>) -> tensor<5x1xf32>
  return %out : tensor<5x1xf32>
}
