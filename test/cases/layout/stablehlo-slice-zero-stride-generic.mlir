// A stride of 0 never moves on.
func.func @main(%x: tensor<6xf32>) -> tensor<5xf32> {
  // want: error[slice-bounds] at `strides = array<i64: 0>`
  // want: fix `strides = array<i64: 1>`
  %out = "stablehlo.slice"(%x) {start_indices = array<i64: 1>, limit_indices = array<i64: 6>, strides = array<i64: 0>} : (tensor<6xf32>) -> tensor<5xf32>
  return %out : tensor<5xf32>
}
