// Whatever the source is, the axis is left with size 1.
func.func @f(%x: tensor<*xf32>) -> tensor<2x3xf32> {
  // want: error[axis-result] at `tensor<2x3xf32>` saying `size 1`
  // want: fix `return %y : tensor<2x1xf32>`
  %y = tosa.reduce_sum %x {axis = 1 : i32} : (tensor<*xf32>) -> tensor<2x3xf32>
  return %y : tensor<2x3xf32>
}
