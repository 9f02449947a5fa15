// The destination is resized back through its fill. Another op uses the tensor.empty, so that is copied.
func.func @f(%a: tensor<4x8xf32>, %b: tensor<8x6xf32>, %z: f32) -> tensor<4x7xf32> {
  %e = tensor.empty() : tensor<4x7xf32>
  %other = linalg.fill ins(%z : f32) outs(%e : tensor<4x7xf32>) -> tensor<4x7xf32>
  %zero = linalg.fill ins(%z : f32) outs(%e : tensor<4x7xf32>) -> tensor<4x7xf32>
  // want: error[loop-size] at `%zero : tensor<4x7` saying `size 6` `size 7`
  // want: first fix `%e_1 = tensor.empty() : tensor<4x6xf32>`
  %c = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x6xf32>) outs(%zero : tensor<4x7xf32>) -> tensor<4x7xf32>
  return %other : tensor<4x7xf32>
}
