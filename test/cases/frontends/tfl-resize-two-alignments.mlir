// The kernel takes only one of the two.
func.func @f(%x: tensor<1x2x2x3xf32>) -> tensor<1x4x4x3xf32> {
  %size = "tfl.pseudo_const"() {value = dense<[4, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  // want: warning[undefined-at-run-time] at `true`
  // want: fix `align_corners = false`
  %out = "tfl.resize_bilinear"(%x, %size) {align_corners = true, half_pixel_centers = true} : (tensor<1x2x2x3xf32>, tensor<2xi32>) -> tensor<1x4x4x3xf32>
  return %out : tensor<1x4x4x3xf32>
}
