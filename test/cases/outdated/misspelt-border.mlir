func.func @misspelt(%x: tensor<1x4x4x2xf32>) {
  // want: error[invalid-old-op] at `bordr` saying `border is missing`
  // want: warning[outdated-tosa] at `scale`
  // want: fix `border = array<i64: 1, 1>`
  %large = tosa.resize %x {mode = "BILINEAR", scale = array<i64: 4, 2, 4, 2>, offset = array<i64: -1, -1>, bordr = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>) -> tensor<1x8x8x2xf32>
  return
}
