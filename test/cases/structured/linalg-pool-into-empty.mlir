// The window is empty by design, and a maximum starts from the lowest value.
func.func @f(%x: tensor<1x4x1xf32>) -> tensor<1x2x1xf32> {
  %window = tensor.empty() : tensor<3xf32>
  %init = tensor.empty() : tensor<1x2x1xf32>
  // want: warning[empty-accumulator] at `%init`
  // want: first fix `arith.constant 0xFF800000 : f32`
  %r = linalg.pooling_nwc_max ins(%x, %window : tensor<1x4x1xf32>, tensor<3xf32>) outs(%init : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
  return %r : tensor<1x2x1xf32>
}
