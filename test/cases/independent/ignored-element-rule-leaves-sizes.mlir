// mlird: ignore-file[stablehlo-element-type]
func.func @reshape(%x: tensor<4x8xf32>) {
  // want: error[reshape-count] at `33`
  %y = stablehlo.reshape %x : (tensor<4x8xf32>) -> tensor<33xi32>
  return
}
