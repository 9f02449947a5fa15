// The second permutation is wrong whatever its operand is.
func.func @both(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  // want: error[transpose-result] at `5` saying `gives 3x2`
  %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x5xf32>
  // want: error[transpose-permutation] at `1` saying `twice`
  %r = tosa.transpose %a {perms = array<i32: 1, 1>} : (tensor<3x5xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}
