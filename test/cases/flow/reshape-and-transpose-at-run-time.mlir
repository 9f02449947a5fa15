// Both ops are sound as written, and may never run.
func.func @hidden(%x: tensor<6x4xf32>, %to: tensor<5x5xf32>) {
  %open = tensor.cast %x : tensor<6x4xf32> to tensor<?x?xf32>
  %shape = arith.constant dense<5> : tensor<2xindex>
  // want: warning[undefined-at-run-time] at `%shape` saying `24 elements` `25` `at run time`
  %r = tensor.reshape %open(%shape) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %into = tensor.cast %to : tensor<5x5xf32> to tensor<?x?xf32>
  // want: warning[undefined-at-run-time] at `?` saying `size 4` `size 5` `at run time`
  %t = linalg.transpose ins(%open : tensor<?x?xf32>) outs(%into : tensor<?x?xf32>) permutation = [1, 0]
  return
}
