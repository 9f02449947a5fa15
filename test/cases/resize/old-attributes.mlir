// The old form has its lists as attributes.
func.func @f(%src: tensor<1x8x8x3xf32>) -> tensor<1x16x16x3xf32> {
  // want: error[resize-output] at `border = array<i64: 0, 0>`
  // want: warning[outdated-tosa] at `scale`
  // want: fix `border = array<i64: 1, 1>`
  %out = tosa.resize %src {scale = array<i64: 2, 1, 2, 1>, offset = array<i64: 0, 0>, border = array<i64: 0, 0>, mode = "BILINEAR"} : (tensor<1x8x8x3xf32>) -> tensor<1x16x16x3xf32>
  return %out : tensor<1x16x16x3xf32>
}
