func.func @short(%x: tensor<6xf32>) {
  // want: warning[misspelt-op] at `stablehlo.sice` saying `stablehlo.slice`
  // want: fix `stablehlo.slice %x`
  %y = stablehlo.sice %x [0:2] : (tensor<6xf32>) -> tensor<2xf32>
  return
}
