// The op reads channels last, but the image is 1x6x28x28, channels first: it has 28 channels where the filter has 6.
func.func @features(%img: tensor<1x6x28x28xf32>, %k: tensor<3x3x6x10xf32>, %acc: tensor<1x26x26x10xf32>) -> tensor<1x26x26x10xf32> {
  // want: error[loop-size] at `1x6x28x28` or `%img` or `3x3x6x10` or `%k` or `linalg.conv_2d_nhwc_hwcf` saying `28` `6`
  // want: fix `tensor<1x28x28x6xf32>`
  %out = linalg.conv_2d_nhwc_hwcf ins(%img, %k : tensor<1x6x28x28xf32>, tensor<3x3x6x10xf32>) outs(%acc : tensor<1x26x26x10xf32>) -> tensor<1x26x26x10xf32>
  return %out : tensor<1x26x26x10xf32>
}
