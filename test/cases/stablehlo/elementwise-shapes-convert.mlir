func.func @convert(%x: tensor<2x8xf32>) -> tensor<2x8xf16> {
  // want: error[stablehlo-same-shape] at `9`
  // want: fix `(tensor<2x8xf32>) -> tensor<2x8xf16>`
  %y = stablehlo.convert %x : (tensor<2x8xf32>) -> tensor<2x9xf16>
  return %y : tensor<2x8xf16>
}
