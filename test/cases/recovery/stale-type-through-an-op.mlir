// An op that fails only on the wrong type of an earlier one has no error of its own.
func.func @through_an_op(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) -> tensor<3x2xf32> {
  // want: error[transpose-result] at `5` saying `gives 3x2`
  // want: fix `tosa.abs %a : (tensor<3x2xf32>)`
  %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x5xf32>
  %b = tosa.abs %a : (tensor<3x5xf32>) -> tensor<3x5xf32>
  %r = tosa.add %b, %y : (tensor<3x5xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
