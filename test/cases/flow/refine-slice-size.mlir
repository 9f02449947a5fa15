// The constant size moves into the list.
func.func @main(%x: tensor<10xf32>) -> tensor<?xf32> {
  %four = arith.constant 4 : index
  // want: hint[refinable-type] at `tensor<?xf32>`
  // want: fix `[0] [4] [1] : tensor<10xf32> to tensor<4xf32>`
  %out = tensor.extract_slice %x[0] [%four] [1] : tensor<10xf32> to tensor<?xf32>
  return %out : tensor<?xf32>
}
