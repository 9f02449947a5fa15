// The `}` must not end the function.
func.func @f(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %y = tosa.abs %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  // want: error[syntax] at `}` saying `closes nothing`
  // want: fix `%y {axis = 0 : i32, tag = 1}`
  %z = tosa.reverse %y axis = 0 : i32, tag = 1} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %w = tosa.add %y, %z : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %w : tensor<2x3xf32>
}
