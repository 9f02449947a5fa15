func.func @past_three_ends(%x: tensor<8x8x8xf32>) -> tensor<8x8x8xf32> {
  // want: error[slice-bounds] at `9` saying `past the end`
  // want: fix `[0:8, 0:8, 0:8]`
  %y = stablehlo.slice %x [0:9, 0:9, 0:9] : (tensor<8x8x8xf32>) -> tensor<8x8x8xf32>
  return %y : tensor<8x8x8xf32>
}
