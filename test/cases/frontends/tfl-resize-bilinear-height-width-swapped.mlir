// The size is height and then width, giving 1x20x36x3. The result type has them the other way round.
func.func @grow(%x: tensor<1x10x12x3xf32>) -> tensor<1x36x20x3xf32> {
  %size = "tfl.pseudo_const"() <{value = dense<[20, 36]> : tensor<2xi32>}> : () -> tensor<2xi32>
  // want: error[resize-result] at `1x36x20x3` or `%size` saying `20` `36`
  // want: fix `tensor<1x20x36x3xf32>`
  %out = "tfl.resize_bilinear"(%x, %size) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x10x12x3xf32>, tensor<2xi32>) -> tensor<1x36x20x3xf32>
  return %out : tensor<1x36x20x3xf32>
}
