// Along the last axis 16 and 24 make 40, and the result type says 48.
func.func @join(%a: tensor<2x9x16xf32>, %b: tensor<2x9x24xf32>) -> tensor<2x9x48xf32> {
  // want: error[concat-shape] at `2x9x48` saying `40` `48`
  // want: fix `tensor<2x9x40xf32>`
  %out = "onnx.Concat"(%a, %b) <{axis = -1 : si64}> : (tensor<2x9x16xf32>, tensor<2x9x24xf32>) -> tensor<2x9x48xf32>
  return %out : tensor<2x9x48xf32>
}
