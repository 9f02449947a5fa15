// A missing label is one error, whatever names it would define.
func.func @reducer(%x: tensor<4xf32>, %z: tensor<f32>) -> tensor<f32> {
  // want: error[stablehlo-reduce] at `stablehlo.reduce` saying `%lhs, %rhs`
  // want: fix `^bb0(%lhs: tensor<f32>, %rhs: tensor<f32>):`
  %r = "stablehlo.reduce"(%x, %z) <{dimensions = array<i64: 0>}> ({
    %s = stablehlo.add %lhs, %rhs : tensor<f32>
    stablehlo.return %s : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
