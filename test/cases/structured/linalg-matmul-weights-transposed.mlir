func.func @f(%a: tensor<4x8xf32>, %w: tensor<6x8xf32>, %c: tensor<4x6xf32>) -> tensor<4x6xf32> {
  // want: error[loop-size] at `6x8` saying `reduction loop` `size 8` `size 6`
  // want: first fix `affine_map<(d0, d1, d2) -> (d1, d2)>`
  // want: fix `linalg.transpose ins(%w`
  %r = linalg.matmul ins(%a, %w : tensor<4x8xf32>, tensor<6x8xf32>) outs(%c : tensor<4x6xf32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}
