// An op that fails only on the wrong type of an earlier one has no error of its own.
func.func @shape(%x: tensor<2x12xf32>, %y: tensor<4x6xf32>) -> tensor<4x6xf32> {
  // want: error[reshape-count] at `5` saying `24 elements`
  // want: fix `(tensor<4x6xf32>, tensor<4x6xf32>)`
  %a = stablehlo.reshape %x : (tensor<2x12xf32>) -> tensor<5x6xf32>
  %r = stablehlo.add %a, %y : (tensor<5x6xf32>, tensor<4x6xf32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}
