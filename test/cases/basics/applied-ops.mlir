// The op that a short form applies may be misspelt too.
func.func @applied(%x: tensor<4xf32>, %z: tensor<f32>) {
  // want: warning[misspelt-op] at `mth.exp` saying `math.exp`
  // want: fix `{ math.exp }`
  %a = linalg.map { mth.exp } ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>)
  %b = linalg.map { mine.exp } ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>)
  // want: warning[misspelt-op] at `arth.addf` saying `arith.addf`
  %c = linalg.reduce { arth.addf } ins(%x : tensor<4xf32>) outs(%z : tensor<f32>) dimensions = [0]
  // want: warning[misspelt-op] at `stablehlo.ad` saying `stablehlo.add`
  %d = stablehlo.reduce(%x init: %z) applies stablehlo.ad across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}
