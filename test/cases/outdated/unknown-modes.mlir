// A string that names no mode, in an op of any age and form.
func.func @modes(%x: tensor<1x4x4x3xf32>) {
  // want: error[invalid-old-op] at `"NEAREST"` saying `NEAREST_NEIGHBOR or BILINEAR`
  %near = tosa.resize %x {mode = "NEAREST", scale = array<i64: 2, 1, 2, 1>, offset = array<i64: 0, 0>, border = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>) -> tensor<1x8x8x3xf32>
  // want: error[invalid-old-op] at `"linear"` saying `BILINEAR or NEAREST_NEIGHBOR`
  %smooth = "tosa.resize"(%x) {mode = "linear", scale = array<i64: 2, 1, 2, 1>, offset = array<i64: 0, 0>, border = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>) -> tensor<1x8x8x3xf32>
  // want: error[invalid-old-op] at `"ignore"` saying `IGNORE or PROPAGATE`
  %most = tosa.maximum %x, %x {nan_mode = "ignore"} : (tensor<1x4x4x3xf32>, tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return
}
