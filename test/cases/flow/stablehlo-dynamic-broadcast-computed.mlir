// The target is [2, 5], which a 3 cannot become.
func.func @main(%x: tensor<3xf32>, %like: tensor<2x5xf32>) -> tensor<?x?xf32> {
  %n = stablehlo.get_dimension_size %like, dim = 1 : (tensor<2x5xf32>) -> tensor<i32>
  %columns = stablehlo.reshape %n : (tensor<i32>) -> tensor<1xi32>
  %rows = stablehlo.constant dense<2> : tensor<1xi32>
  %shape = stablehlo.concatenate %rows, %columns, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  // want: error[broadcast-shape] at `%shape` or `tensor<3xf32>` saying `3` `5`
  %out = stablehlo.dynamic_broadcast_in_dim %x, %shape, dims = [1] : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %out : tensor<?x?xf32>
}
