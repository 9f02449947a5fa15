// A pool needs rank 4, and its operand has rank 3.
func.func @main(%x: tensor<8x8x3xf32>) -> tensor<*xf32> {
  %a = tosa.abs %x : (tensor<8x8x3xf32>) -> tensor<*xf32>
  // want: error[hidden-shape] at `tosa.max_pool2d` saying `8x8x3`
  %out = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<*xf32>) -> tensor<*xf32>
  return %out : tensor<*xf32>
}
