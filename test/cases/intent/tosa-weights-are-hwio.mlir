// The weights come from TensorFlow.
func.func @f(%x: tensor<1x8x6x4xf32>, %w: tensor<3x3x4x16xf32>, %bias: tensor<16xf32>, %zero: tensor<1xf32>) -> tensor<1x8x6x16xf32> {
  // want: error[tosa-dimensions] at `3x3x4x16` saying `HWIO`
  // want: first fix `tosa.transpose %w {perms = array<i32: 3, 0, 1, 2>}`
  %y = tosa.conv2d %x, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x8x6x4xf32>, tensor<3x3x4x16xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x6x16xf32>
  return %y : tensor<1x8x6x16xf32>
}
