func.func @constants(%rows: tensor<2x4x3xf32>, %bank: tensor<1x100x1xf32>, %many: tensor<1x70x1xf32>, %n: tensor<2xi32>) {
  %picks = "tosa.const"() <{values = dense<[[0, 3], [4, 1]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  // want: error[tosa-indices] at `%picks` saying `4 is out of range` `4 rows`
  %picked = tosa.gather %rows, %picks : (tensor<2x4x3xf32>, tensor<2x2xi32>) -> tensor<2x2x3xf32>
  // Each batch may write the same rows as the other.
  %slots = "tosa.const"() <{values = dense<[[0, 1, 2, 3], [3, 2, 1, 0]]> : tensor<2x4xi32>}> : () -> tensor<2x4xi32>
  %stored = tosa.scatter %rows, %slots, %rows : (tensor<2x4x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  %sevens = "tosa.const"() <{values = dense<7> : tensor<1x70xi32>}> : () -> tensor<1x70xi32>
  // want: error[tosa-indices] at `%sevens` saying `7 appears twice`
  %heaped = tosa.scatter %bank, %sevens, %many : (tensor<1x100x1xf32>, tensor<1x70xi32>, tensor<1x70x1xf32>) -> tensor<1x100x1xf32>
  %amounts = "tosa.const"() <{values = dense<[0, 32]> : tensor<2xi32>}> : () -> tensor<2xi32>
  // want: warning[tosa-unpredictable] at `%amounts` saying `divisor is 0`
  %ratio = tosa.intdiv %n, %amounts : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  // want: warning[tosa-unpredictable] at `%amounts` saying `32` `0 to 31`
  %moved = tosa.logical_left_shift %n, %amounts : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return
}
