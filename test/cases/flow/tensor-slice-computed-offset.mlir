// The offset is a constant, which MLIR's verifier does not look at.
func.func @main(%x: tensor<10xf32>) -> tensor<4xf32> {
  %first = arith.constant 8 : index
  // want: warning[undefined-at-run-time] at `%first` or `[4]` saying `8` `10`
  %out = tensor.extract_slice %x[%first] [4] [1] : tensor<10xf32> to tensor<4xf32>
  return %out : tensor<4xf32>
}
