// Only the wrong part of a joined shape changes.
func.func @stablehlo(%x: tensor<2x12xf32>) -> tensor<6x4xf32> {
  %a = stablehlo.constant dense<5> : tensor<1xi32>
  %b = stablehlo.constant dense<4> : tensor<1xi32>
  %s = stablehlo.concatenate %a, %b, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  // want: error[reshape-shape] at `%s` saying `[5, 4]`
  // want: fix `dense<6>`
  %r = stablehlo.dynamic_reshape %x, %s : (tensor<2x12xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  return %r : tensor<6x4xf32>
}
