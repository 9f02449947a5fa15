// A square image has the same fault in its height and its width.
func.func @result(%x: tensor<1x8x8x3xf32>) -> tensor<1x7x7x3xf32> {
  // want: error[tosa-window] at `7` saying `height` `6`
  // want: fix `-> tensor<1x6x6x3xf32>`
  %y = tosa.max_pool2d %x {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8x8x3xf32>) -> tensor<1x7x7x3xf32>
  return %y : tensor<1x7x7x3xf32>
}
