// The result shows the whole permutation.
func.func @f(%src: tensor<2x3x4xf32>) -> tensor<3x2x4xf32> {
  // want: error[transpose-permutation] at `array<i32: 1, 0>` saying `2 entries` `rank 3`
  // want: fix `array<i32: 1, 0, 2>`
  %out = tosa.transpose %src {perms = array<i32: 1, 0>} : (tensor<2x3x4xf32>) -> tensor<3x2x4xf32>
  return %out : tensor<3x2x4xf32>
}
