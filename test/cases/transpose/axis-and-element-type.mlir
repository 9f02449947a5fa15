// Two faults of one op are both reported.
func.func @both(%x: tensor<2x3xf32>) -> tensor<3x2xf16> {
  // want: error[transpose-permutation] at `1` saying `twice`
  // want: error[element-type-changed] at `f16` saying `keeps`
  %r = tosa.transpose %x {perms = array<i32: 1, 1>} : (tensor<2x3xf32>) -> tensor<3x2xf16>
  return %r : tensor<3x2xf16>
}
