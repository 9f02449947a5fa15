func.func @sharded(%x: tensor<8x6xf32>) -> tensor<6x9xf32> {
  // want: error[transpose-result] at `9`
  // want: fix `return %split : tensor<6x8xf32>`
  %y = stablehlo.transpose %x, dims = [1, 0] : (tensor<8x6xf32>) -> tensor<6x9xf32>
  %split = sdy.sharding_constraint %y <@mesh, [{"x"}, {}]> : tensor<6x9xf32>
  return %split : tensor<6x9xf32>
}
sdy.mesh @mesh = <["x"=2]>
