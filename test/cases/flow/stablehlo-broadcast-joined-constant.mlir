// One constant among the sizes disagrees with the argument.
func.func @main(%x: tensor<?x6xf32>) {
  %count = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x6xf32>) -> tensor<i32>
  %rows = stablehlo.reshape %count : (tensor<i32>) -> tensor<1xi32>
  %columns = stablehlo.constant dense<5> : tensor<1xi32>
  %sizes = stablehlo.concatenate %rows, %columns, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  // want: error[broadcast-shape] at `%sizes` saying `6` `5`
  // want: fix `%columns = stablehlo.constant dense<6>`
  %y = stablehlo.dynamic_broadcast_in_dim %x, %sizes, dims = [0, 1] : (tensor<?x6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return
}
