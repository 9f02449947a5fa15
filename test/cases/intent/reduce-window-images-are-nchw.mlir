// Both images are NCHW, and the window is written for NHWC.
func.func @f(%x: tensor<1x6x32x24xf32>, %z: tensor<f32>) -> tensor<1x6x16x12xf32> {
  // want: error[stablehlo-reduce] at `1x6x32x24` saying `NCHW`
  // want: first fix `window_strides = array<i64: 1, 1, 2, 2>`
  %y = "stablehlo.reduce_window"(%x, %z) <{window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>}> ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>): %m = stablehlo.maximum %a, %b : tensor<f32> stablehlo.return %m : tensor<f32> }) : (tensor<1x6x32x24xf32>, tensor<f32>) -> tensor<1x6x16x12xf32>
  return %y : tensor<1x6x16x12xf32>
}
