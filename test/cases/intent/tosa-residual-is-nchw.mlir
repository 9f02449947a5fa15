func.func @residual(%x: tensor<1x8x8x3xf32>, %skip: tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32> {
  // want: error[broadcast-shape] at `3` saying `%skip`
  // want: first fix `tosa.transpose %skip {perms = array<i32: 0, 2, 3, 1>}`
  %y = tosa.add %x, %skip : (tensor<1x8x8x3xf32>, tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32>
  return %y : tensor<1x8x8x3xf32>
}
