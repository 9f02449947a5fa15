// The last index is one less than the size.
func.func @main(%x: tensor<10xf32>) -> f32 {
  %first = arith.constant 0 : index
  %size = tensor.dim %x, %first : tensor<10xf32>
  // want: warning[undefined-at-run-time] at `%size` saying `10`
  %out = tensor.extract %x[%size] : tensor<10xf32>
  return %out : f32
}
