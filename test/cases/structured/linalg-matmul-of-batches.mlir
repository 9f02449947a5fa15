// All three ranks are one too high, which is one fault: the op's name.
func.func @heads(%q: tensor<12x4x8xf32>, %k: tensor<12x8x6xf32>, %zero: tensor<12x4x6xf32>) {
  // want: error[indexing-map] at `linalg.matmul` saying `2, 2, 2` `3, 3, 3`
  // want: first fix `linalg.batch_matmul`
  %scores = linalg.matmul ins(%q, %k : tensor<12x4x8xf32>, tensor<12x8x6xf32>) outs(%zero : tensor<12x4x6xf32>) -> tensor<12x4x6xf32>
  return
}
