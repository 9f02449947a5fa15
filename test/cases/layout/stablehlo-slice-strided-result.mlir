// Every second one of 9 elements makes 5, as the use agrees.
func.func @main(%x: tensor<9xf32>) -> tensor<5xf32> {
  // want: error[slice-shape] at `tensor<4xf32>` saying `5` `4`
  // want: fix `(tensor<9xf32>) -> tensor<5xf32>`
  %out = stablehlo.slice %x [0:9:2] : (tensor<9xf32>) -> tensor<4xf32>
  return %out : tensor<5xf32>
}
