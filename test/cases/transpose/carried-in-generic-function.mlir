// The signature of a generic function is an attribute.
"func.func"() <{function_type = (tensor<2x3xf32>) -> tensor<3x5xf32>, sym_name = "f"}> ({
^bb0(%src: tensor<2x3xf32>):
  // want: error[transpose-result] at `tensor<3x5xf32>`
  // want: fix `-> tensor<3x2xf32>, sym_name`
  %out = "tosa.transpose"(%src) <{perms = array<i32: 1, 0>}> : (tensor<2x3xf32>) -> tensor<3x5xf32>
  "func.return"(%out) : (tensor<3x5xf32>) -> ()
}) : () -> ()
