// Sizes of 1 may be left out, and a slice may run backwards.
// want: clean
func.func @main(%x: tensor<4x1x6xf32>) -> tensor<1x6xf32> {
  %out = tensor.extract_slice %x[2, 0, 5] [1, 1, 6] [1, 1, -1] : tensor<4x1x6xf32> to tensor<1x6xf32>
  return %out : tensor<1x6xf32>
}
