// The tensor has 4 elements, not 5.
func.func @main(%x: tensor<4xf32>) -> tensor<5xf32> {
  %any = tensor.cast %x : tensor<4xf32> to tensor<?xf32>
  // want: warning[undefined-at-run-time] at `tensor<5xf32>` saying `4` `5`
  %out = tensor.cast %any : tensor<?xf32> to tensor<5xf32>
  return %out : tensor<5xf32>
}
