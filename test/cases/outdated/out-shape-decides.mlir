// Without out_shape, the result would grow to 9x9.
func.func @cut(%x: tensor<1x4x4x2xf32>, %w: tensor<3x3x3x2xf32>, %b: tensor<3xf32>) {
  // want: warning[outdated-tosa] at `tosa.transpose_conv2d` saying `no faithful upgrade` `out_shape` `9`
  %y = tosa.transpose_conv2d %x, %w, %b {out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: 1, 8, 8, 3>, stride = array<i64: 2, 2>} : (tensor<1x4x4x2xf32>, tensor<3x3x3x2xf32>, tensor<3xf32>) -> tensor<?x?x?x?xf32>
  return
}
