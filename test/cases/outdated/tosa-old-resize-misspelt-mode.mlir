// The mode is cut short.
func.func @f(%i: tensor<1x4x4x3xi8>) -> tensor<1x8x8x3xi8> {
  // want: error[invalid-old-op] at `"NEAREST"`
  // want: fix `mode = "NEAREST_NEIGHBOR"`
  %1 = tosa.resize %i {mode = "NEAREST", scale = array<i64: 2, 1, 2, 1>, offset = array<i64: 0, 0>, border = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>) -> tensor<1x8x8x3xi8>
  return %1 : tensor<1x8x8x3xi8>
}
