// Four rows from row 8 do not fit in 10.
func.func @main(%x: tensor<10x6xf32>) -> tensor<4x6xf32> {
  // want: error[slice-bounds] at `[8, 0]`
  // want: fix `[6, 0]`
  %out = tensor.extract_slice %x[8, 0] [4, 6] [1, 1] : tensor<10x6xf32> to tensor<4x6xf32>
  return %out : tensor<4x6xf32>
}
