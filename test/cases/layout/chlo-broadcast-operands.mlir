// The trailing sizes 3 and 4 do not broadcast.
func.func @main(%a: tensor<2x3xf32>, %b: tensor<4xf32>) -> tensor<2x3xf32> {
  // want: error[broadcast-shape] at `tensor<4xf32>` saying `3` `4`
  %out = chlo.broadcast_add %a, %b : (tensor<2x3xf32>, tensor<4xf32>) -> tensor<2x3xf32>
  return %out : tensor<2x3xf32>
}
