// Old forms that come along with old TOSA.
func.func @others(%x: tensor<4x6xf32>, %open: tensor<?x6xf32>, %s: f32, %sum: tensor<4x4xf32>) {
  // want: warning[outdated-syntax] at `tensor.expand_shape` saying `output_shape`
  // want: fix `[[0], [1, 2]] output_shape [4, 2, 3]`
  %split = tensor.expand_shape %x [[0], [1, 2]] : tensor<4x6xf32> into tensor<4x2x3xf32>
  // want: warning[outdated-syntax] at `tensor.expand_shape`
  // want: fix `output_shape [%pairs_part0, 2, 6]`
  %pairs = tensor.expand_shape %open [[0, 1], [2]] : tensor<?x6xf32> into tensor<?x2x6xf32>
  // want: warning[outdated-syntax] at `tensor.expand_shape`
  // want: fix `(%open, %rows_whole0)`
  %rows = "tensor.expand_shape"(%open) <{reassociation = [[0], [1, 2]]}> : (tensor<?x6xf32>) -> tensor<?x2x3xf32>
  // want: warning[outdated-syntax] at `vector.splat`
  // want: fix `vector.broadcast %s : f32 to vector<8xf32>`
  %lanes = vector.splat %s : vector<8xf32>
  // want: warning[outdated-syntax] at `bufferization.to_memref`
  // want: fix `bufferization.to_buffer %x : tensor<4x6xf32> to memref<4x6xf32>`
  %buffer = bufferization.to_memref %x : memref<4x6xf32>
  // want: warning[outdated-syntax] at `memref<4x6xf32>`
  // want: fix `memref<4x6xf32> to tensor<4x6xf32>`
  %again = bufferization.to_tensor %buffer restrict : memref<4x6xf32>
  // want: warning[outdated-syntax] at `arith.maxf`
  // want: fix `arith.maximumf`
  %most = arith.maxf %s, %s : f32
  // want: warning[outdated-syntax] at `linalg.matmul_transpose_b`
  // want: fix `affine_map<(m, n, k) -> (n, k)>`
  %gram = linalg.matmul_transpose_b ins(%x, %x : tensor<4x6xf32>, tensor<4x6xf32>) outs(%sum : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}
