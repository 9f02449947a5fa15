// Valid in LLVM 19. Today linalg.matmul says with indexing maps that an operand is transposed.
func.func @classify(%x: tensor<3x56xf32>, %w: tensor<12x56xf32>, %acc: tensor<3x12xf32>) -> tensor<3x12xf32> {
  // want: warning[outdated-syntax] at `linalg.matmul_transpose_b`
  // want: fix `indexing_maps`
  %out = linalg.matmul_transpose_b ins(%x, %w : tensor<3x56xf32>, tensor<12x56xf32>) outs(%acc : tensor<3x12xf32>) -> tensor<3x12xf32>
  return %out : tensor<3x12xf32>
}
