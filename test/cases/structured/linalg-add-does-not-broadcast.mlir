func.func @bias(%x: tensor<4x8xf32>, %bias: tensor<8xf32>) {
  %init = tensor.empty() : tensor<4x8xf32>
  // want: error[indexing-map] at `tensor<8xf32>` saying `rank 1` `rank 2`
  // want: first fix `dimensions = [0]`
  %y = linalg.add ins(%x, %bias : tensor<4x8xf32>, tensor<8xf32>) outs(%init : tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}
