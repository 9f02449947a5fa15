func.func @pool(%x: tensor<1x7xf32>, %low: tensor<f32>) {
  %y = "stablehlo.reduce_window"(%x, %low) <{window_dimensions = array<i64: 1, 2>, window_strides = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %max = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %max : tensor<f32>
  // want: error[stablehlo-reduce] at `4` saying `1x3`
  // want: fix `-> tensor<1x3xf32>`
  }) : (tensor<1x7xf32>, tensor<f32>) -> tensor<1x4xf32>
  return
}
