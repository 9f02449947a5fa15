// The age of an op does not hide its faults.
func.func @faulty(%x: tensor<2x3xf32>, %row: tensor<4xf32>, %image: tensor<1x8x8x3xf32>, %taps: tensor<4x3x3x2xf32>, %n: tensor<4xi32>) {
  // want: error[tosa-dimensions] at `tensor<4x3x3x2xf32>` or `tensor<1x8x8x3xf32>` saying `input channels` `3` `2`
  // want: warning[outdated-tosa] at `tosa.conv2d`
  %features = tosa.conv2d %image, %taps, %row {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8x8x3xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>) -> tensor<1x6x6x4xf32>
  // want: error[tosa-window] at `tensor<1x4x3x3xf32>` saying `height` `= 3`
  // want: warning[outdated-tosa] at `tosa.avg_pool2d`
  %mean = "tosa.avg_pool2d"(%image) {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x8x8x3xf32>) -> tensor<1x4x3x3xf32>
  // want: error[invalid-old-op] at `tosa.clamp` saying `min_val <= max_val`
  // want: warning[outdated-tosa] at `min_fp`
  %none = tosa.clamp %x {max_fp = 0.0 : f32, max_int = 0 : i64, min_fp = 1.0 : f32, min_int = 1 : i64} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  // want: error[tosa-mul-shift] at `64`
  // want: warning[outdated-tosa] at `shift`
  %tiny = tosa.mul %n, %n {shift = 64 : i8} : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  // want: error[invalid-old-op] at `tosa.slice` saying `size is missing`
  // want: warning[outdated-tosa] at `start`
  %part = tosa.slice %x {start = array<i64: 0, 0>} : (tensor<2x3xf32>) -> tensor<1x1xf32>
  // want: error[broadcast-shape] at `%row` or `tensor<4xf32>` or `tensor<2x3xf32>` or `tosa.add`
  // want: warning[outdated-tosa] at `%row`
  %sum = tosa.add %x, %row : (tensor<2x3xf32>, tensor<4xf32>) -> tensor<2x3xf32>
  return
}
