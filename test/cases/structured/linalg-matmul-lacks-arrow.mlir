func.func @f(%a: tensor<4x4xf32>) {
  // want: error[syntax] at `%r` saying `->`
  // want: first fix `) -> tensor<4x4xf32>`
  %r = linalg.matmul ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>)
  return
}
