func.func @unknown_permutation(%x: tensor<2x3x4xf32>, %p: tensor<3xi32>) -> tensor<3x2xf32> {
  // want: error[transpose-result] at `tensor<3x2xf32>` saying `rank 3`
  // want: warning[outdated-tosa] at `%p`
  // want: fix `-> tensor<?x?x?xf32>`
  %r = tosa.transpose %x, %p : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
