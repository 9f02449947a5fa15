// The middle is as likely as the tail.
func.func @f(%x: tensor<6xf32>) -> tensor<4xf32> {
  // want: error[slice-shape] at `6` or `4`
  // want: first fix `[1:5]`
  // want: fix `[2:6]`
  %y = stablehlo.slice %x [1:6] : (tensor<6xf32>) -> tensor<4xf32>
  return %y : tensor<4xf32>
}
