// A matrix has no dimension 2.
func.func @main(%x: tensor<?x5xf32>) -> tensor<i32> {
  // want: error[dimension-index] at `dim = 2`
  %out = stablehlo.get_dimension_size %x, dim = 2 : (tensor<?x5xf32>) -> tensor<i32>
  return %out : tensor<i32>
}
