// An op that fails only on the wrong type of an earlier one has no error of its own.
func.func @elements(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<3x2xf32> {
  // want: error[element-type-changed] at `f16` saying `keeps`
  // want: fix `(tensor<3x2xf32>, tensor<3x2xf32>)`
  %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf16>
  %r = tosa.add %a, %y : (tensor<3x2xf16>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
