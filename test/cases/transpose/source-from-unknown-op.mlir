// Nothing confirms the 9, since the op that defines %split is not checked.
func.func @sharded(%x: tensor<8x6xf32>) -> tensor<6x8xf32> {
  %split = sdy.sharding_constraint %x <@mesh, [{"x"}, {}]> : tensor<8x6xf32>
  // want: error[transpose-result] at `9`
  // want: fix `(tensor<8x6xf32>) -> tensor<6x8xf32>`
  %y = stablehlo.transpose %split, dims = [1, 0] : (tensor<9x6xf32>) -> tensor<6x8xf32>
  return %y : tensor<6x8xf32>
}
sdy.mesh @mesh = <["x"=2]>
