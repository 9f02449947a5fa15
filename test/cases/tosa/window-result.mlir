// The result and the signature are both one column short.
func.func @halve(%image: tensor<1x?x10x1xf32>) -> tensor<1x?x4x1xf32> {
  // want: error[tosa-window] at `tensor<1x?x4x1xf32>` saying `width` `(10 + 0 + 0 - 2) / 2 + 1 = 5`
  // want: fix `return %most : tensor<1x?x5x1xf32>`
  %most = tosa.max_pool2d %image {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x?x10x1xf32>) -> tensor<1x?x4x1xf32>
  return %most : tensor<1x?x4x1xf32>
}
