func.func @add(%a: tensor<4xf32>, %b: tensor<5xf16>) {
  // want: error[broadcast-shape] at `5` saying `5` `4`
  // want: error[mixed-element-types] at `f16` saying `%b` `f32`
  %sum = tosa.add %a, %b : (tensor<4xf32>, tensor<5xf16>) -> tensor<4xf32>
  return
}
func.func @concat(%a: tensor<4x2xf32>, %b: tensor<5x2xf32>) {
  // want: error[concat-shape] at `8` saying `9x2`
  // want: error[mixed-element-types] at `f16` saying `the result`
  %joined = tensor.concat dim(0) %a, %b : (tensor<4x2xf32>, tensor<5x2xf32>) -> tensor<8x2xf16>
  return
}
func.func @compare(%a: tensor<4xf32>) {
  %same = tosa.equal %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  return
}
func.func @tile(%a: tensor<4xf32>) {
  %twice = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  // want: error[tile-shape] at `9` saying `8`
  // want: error[element-type-changed] at `f16` saying `f32`
  %tiled = tosa.tile %a, %twice : (tensor<4xf32>, !tosa.shape<1>) -> tensor<9xf16>
  return
}
