// The op has one result.
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func @f(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  // want: error[sharding-rank] at `[<@mesh, [{}, {}]>, <@mesh, [{}, {}]>]` saying `1 result` `2 shardings`
  %y = stablehlo.abs %x {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{}, {}]>, <@mesh, [{}, {}]>]>} : tensor<8x6xf32>
  return %y : tensor<8x6xf32>
}
