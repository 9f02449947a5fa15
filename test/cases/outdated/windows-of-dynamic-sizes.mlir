// A size that is `?` can be trimmed only where it is inferred.
func.func @unknown(%image: tensor<1x?x?x3xf32>, %taps: tensor<4x3x3x3xf32>, %bias: tensor<4xf32>) {
  // want: warning[outdated-tosa] at `tosa.conv2d` saying `no longer rounded down` `exactly`
  %features = tosa.conv2d %image, %taps, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x?x?x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>) -> tensor<1x4x4x4xf32>
  // want: warning[outdated-tosa] at `tosa.avg_pool2d` saying `no longer rounded down` `exactly`
  %mean = tosa.avg_pool2d %image {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<1x?x?x3xf32>) -> tensor<1x?x?x3xf32>
  return
}
func.func @inferred(%image: tensor<1x8x8x3xf32>) {
  %size = tosa.abs %image : (tensor<1x8x8x3xf32>) -> tensor<1x?x?x3xf32>
  // want: warning[outdated-tosa] at `stride` saying `divide`
  // want: fix `pad = array<i64: 1, 0, 1, 0>`
  %padded = tosa.max_pool2d %size {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x?x?x3xf32>) -> tensor<1x4x4x3xf32>
  // want: warning[outdated-tosa] at `stride`
  // want: fix `-> tensor<1x7x7x3xf32>`
  %cut = "tosa.max_pool2d"(%size) <{kernel = array<i64: 3, 3>, nan_mode = "IGNORE", pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}> : (tensor<1x?x?x3xf32>) -> tensor<1x3x3x3xf32>
  return
}
