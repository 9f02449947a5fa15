// 3 and 4 make 7, as the use agrees.
func.func @main(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) -> tensor<2x7xf32> {
  // want: error[concat-shape] at `tensor<2x8xf32>`
  // want: fix `-> tensor<2x7xf32>`
  %out = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<2x8xf32>
  return %out : tensor<2x7xf32>
}
