func.func @misspelt(%x: tensor<1x4x4x2xf32>) {
  // want: error[invalid-old-op] at `new_shap` saying `new_shape is missing`
  // want: warning[outdated-tosa] at `tosa.reshape`
  // want: fix `{new_shape = array<i64: 32>}`
  %flat = tosa.reshape %x {new_shap = array<i64: 32>} : (tensor<1x4x4x2xf32>) -> tensor<32xf32>
  return
}
