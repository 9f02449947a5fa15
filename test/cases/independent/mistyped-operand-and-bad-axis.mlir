// Axis 7 is wrong whichever type %t has.
func.func @f(%t: tensor<2x3xf32>) {
  // want: error[type-mismatch] at `2x4` saying `%t`
  // want: error[transpose-permutation] at `7` saying `7`
  %y = tosa.transpose %t {perms = array<i32: 1, 7>} : (tensor<2x4xf32>) -> tensor<3x2xf32>
  return
}
