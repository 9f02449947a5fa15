func.func @scores(%x: tensor<4x8xf32>, %init: tensor<4x8xf32>) {
  // want: error[dimension-index] at `2` saying `rank 2`
  // want: fix `dimension(1)`
  %y = linalg.softmax dimension(2) ins(%x : tensor<4x8xf32>) outs(%init : tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}
