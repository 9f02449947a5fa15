func.func @both_spellings(%x: tensor<?x3xf32, #stablehlo.type_extensions<bounds = [8, ?]>>) -> tensor<?x3xf32, #stablehlo.bounds<8, ?>> {
  return %x : tensor<?x3xf32, #stablehlo.bounds<8, ?>>
}
func.func @beyond(%x: tensor<?xf32, #stablehlo.bounds<8>>, %y: tensor<9xf32>) {
  // want: error[stablehlo-same-shape] at `9` saying `9` `at most 8`
  %sum = stablehlo.add %x, %y : (tensor<?xf32, #stablehlo.bounds<8>>, tensor<9xf32>) -> tensor<?xf32>
  return
}
