// Older exporters dropped what the last window does not reach.
func.func @windows(%image: tensor<?x8x8x1xf32>, %taps: tensor<2x1x1x1xf32>, %bias: tensor<2xf32>) {
  // want: warning[outdated-tosa] at `stride`
  // want: fix `pad = array<i64: 1, 0, 1, 0>`
  %most = tosa.max_pool2d %image {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>} : (tensor<?x8x8x1xf32>) -> tensor<?x4x4x1xf32>
  // want: warning[outdated-tosa] at `tosa.conv2d`
  // want: fix `-> tensor<?x7x7x1xf32>`
  %skip = tosa.conv2d %image, %taps, %bias {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x8x8x1xf32>, tensor<2x1x1x1xf32>, tensor<2xf32>) -> tensor<?x4x4x2xf32>
  // want: warning[outdated-tosa] at `tosa.transpose_conv2d`
  // want: fix `%spread_weight_zp {acc_type = f32, out_pad`
  %spread = tosa.transpose_conv2d %image, %taps, %bias {out_shape = array<i64: -1, 15, 15, 2>, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x8x8x1xf32>, tensor<2x1x1x1xf32>, tensor<2xf32>) -> tensor<?x15x15x2xf32>
  return
}
