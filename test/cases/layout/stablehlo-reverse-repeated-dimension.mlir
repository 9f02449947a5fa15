func.func @flip(%x: tensor<2x3xf32>) {
  // want: error[dimension-index] at `[0, 0]` saying `twice`
  // want: fix `dims = [0] :`
  %y = stablehlo.reverse %x, dims = [0, 0] : tensor<2x3xf32>
  return
}
