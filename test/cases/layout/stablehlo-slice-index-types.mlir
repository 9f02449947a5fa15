// The limit is of another integer type than the start.
func.func @main(%x: tensor<8xf32>, %i: tensor<1xi32>, %j: tensor<1xi64>) -> tensor<?xf32> {
  // want: error[slice-shape] at `%j` or `tensor<1xi64>` saying `i32` `i64`
  %out = stablehlo.real_dynamic_slice %x, %i, %j, %i : (tensor<8xf32>, tensor<1xi32>, tensor<1xi64>, tensor<1xi32>) -> tensor<?xf32>
  return %out : tensor<?xf32>
}
