func.func @f(%x: tensor<1x4x8xf32>, %w: tensor<1x6x8xf32>, %zero: tensor<1xf32>) -> tensor<1x4x6xf32> {
  // want: error[tosa-dimensions] at `6` or `8` saying `inner dimension`
  // want: first fix `tosa.transpose %w {perms = array<i32: 0, 2, 1>}`
  %y = tosa.matmul %x, %w, %zero, %zero : (tensor<1x4x8xf32>, tensor<1x6x8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6xf32>
  return %y : tensor<1x4x6xf32>
}
