// linalg does not pad: a 5-row window over 20 rows gives 16 rows, not 20. The width, with a window of 1, is right.
func.func @smooth(%img: tensor<1x20x9x3xf32>, %k: tensor<5x1x3x8xf32>) {
  %acc = arith.constant dense<0.0> : tensor<1x20x9x8xf32>
  // want: error[loop-size] at `1x20x9x8` or `%acc` or `1x20x9x3` or `%img` saying `16` `20`
  // want: fix `tensor<1x16x9x8xf32>`
  %out = linalg.conv_2d_nhwc_hwcf ins(%img, %k : tensor<1x20x9x3xf32>, tensor<5x1x3x8xf32>) outs(%acc : tensor<1x20x9x8xf32>) -> tensor<1x20x9x8xf32>
  return
}
