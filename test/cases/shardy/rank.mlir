// The result has two dimensions.
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func @f(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  // want: error[sharding-rank] at `[{"data"}]` saying `1 dimension` `rank 2`
  // want: fix `[{"data"}, {}]`
  %y = stablehlo.abs %x {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{"data"}]>]>} : tensor<8x6xf32>
  return %y : tensor<8x6xf32>
}
