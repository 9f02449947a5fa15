// Sizes that MLIR does not compare, also beside sizes that are `?`.
func.func @channels(%image: tensor<?x8x8x3xf32>, %taps: tensor<4x1x1x3xf32>, %each: tensor<1x1x3x2xf32>, %bias: tensor<1xf32>, %five: tensor<5xf32>, %a: tensor<2x?x5xf32>, %b: tensor<2x6x7xf32>) {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // want: error[tosa-dimensions] at `tensor<?x8x8x9xf32>` saying `output channels` `4` `9`
  %features = tosa.conv2d %image, %taps, %bias, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x8x8x3xf32>, tensor<4x1x1x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x8x8x9xf32>
  // want: error[tosa-dimensions] at `tensor<5xf32>` saying `bias` `4` `5`
  %biased = tosa.conv2d %image, %taps, %five, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x8x8x3xf32>, tensor<4x1x1x3xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  // want: error[tosa-dimensions] at `-> tensor<?x8x8x3xf32>` saying `multiplier of 2` `6`
  %doubled = tosa.depthwise_conv2d %image, %each, %bias, %zp, %zp {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x8x8x3xf32>, tensor<1x1x3x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x8x8x3xf32>
  // want: error[tosa-dimensions] at `tensor<?x4x4x2xf32>` saying `channels` `3` `2`
  %most = tosa.max_pool2d %image {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x8x8x3xf32>) -> tensor<?x4x4x2xf32>
  // want: error[tosa-dimensions] at `tensor<2x?x5xf32>` or `tensor<2x6x7xf32>` saying `inner` `5` `6`
  %product = tosa.matmul %a, %b, %zp, %zp : (tensor<2x?x5xf32>, tensor<2x6x7xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x?x7xf32>
  // want: error[tosa-dimensions] at `tensor<6xf32>`
  %same = tosa.identity %five : (tensor<5xf32>) -> tensor<6xf32>
  return
}
