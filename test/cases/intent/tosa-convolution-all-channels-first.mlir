// The image, the weights and the result all come from PyTorch.
func.func @f(%x: tensor<1x4x8x6xf32>, %w: tensor<16x4x3x3xf32>, %bias: tensor<16xf32>, %zero: tensor<1xf32>) -> tensor<1x16x8x6xf32> {
  // want: error[tosa-dimensions] at `1x4x8x6` saying `OIHW`
  // want: first fix `%y = tosa.transpose %nhwc_result {perms = array<i32: 0, 3, 1, 2>}`
  %y = tosa.conv2d %x, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x4x8x6xf32>, tensor<16x4x3x3xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x16x8x6xf32>
  return %y : tensor<1x16x8x6xf32>
}
