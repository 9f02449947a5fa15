// In TOSA 1.0 the stride must divide the distance: 8 + 1 + 1 - 3 is odd.
func.func @halve(%image: tensor<1x8x9x1xf32>) -> tensor<1x4x5x1xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // want: error[tosa-window] at `stride = array<i64: 2, 2>` saying `height` `= 7`
  // want: fix `pad = array<i64: 1, 0, 1, 1>`
  %mean = tosa.avg_pool2d %image, %zp, %zp {acc_type = f32, kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x8x9x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x1xf32>
  return %mean : tensor<1x4x5x1xf32>
}
