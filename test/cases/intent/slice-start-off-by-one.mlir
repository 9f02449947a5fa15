// [1:17] fits too, but [0:16] is one of two halves.
func.func @f(%x: tensor<32xf32>) -> tensor<16xf32> {
  // want: error[slice-shape] at `1:16`
  // want: first fix `[0:16]`
  // want: fix `[1:17]`
  %y = stablehlo.slice %x [1:16] : (tensor<32xf32>) -> tensor<16xf32>
  return %y : tensor<16xf32>
}
