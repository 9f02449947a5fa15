func.func @bias(%x: tensor<1x3x8x8xf32>, %bias: tensor<1x1x1x3xf32>) -> tensor<1x3x8x8xf32> {
  // want: error[broadcast-shape] at `3` saying `%bias`
  // want: first fix `(tensor<1x1x1x3xf32>) -> tensor<1x3x1x1xf32>`
  %y = tosa.add %x, %bias : (tensor<1x3x8x8xf32>, tensor<1x1x1x3xf32>) -> tensor<1x3x8x8xf32>
  return %y : tensor<1x3x8x8xf32>
}
