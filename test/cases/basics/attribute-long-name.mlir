func.func @long_name(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  // want: error[missing-attribute] at `permutation` saying `perms`
  // want: fix `{perms =`
  %r = tosa.transpose %x {permutation = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
