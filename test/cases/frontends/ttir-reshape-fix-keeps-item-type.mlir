// A longer list still holds i32.
func.func @f(%x: tensor<24xf32>) -> tensor<4x2x3xf32> {
  // want: error[reshape-shape] at `[4 : i32, 6 : i32]`
  // want: first fix `[4 : i32, 2 : i32, 3 : i32]`
  %out = "ttir.reshape"(%x) <{shape = [4 : i32, 6 : i32]}> : (tensor<24xf32>) -> tensor<4x2x3xf32>
  return %out : tensor<4x2x3xf32>
}
