// A size that is an operand gives a `?`.
func.func @main(%x: tensor<10xf32>, %n: index) -> tensor<4xf32> {
  // want: error[slice-shape] at `tensor<4xf32>`
  // want: fix `to tensor<?xf32>`
  %out = tensor.extract_slice %x[0] [%n] [1] : tensor<10xf32> to tensor<4xf32>
  return %out : tensor<4xf32>
}
