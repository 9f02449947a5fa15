// want: quiet
sdy.mesh @mesh = <["data"=4, "model"=2]>
sdy.mesh @one = <[], device_ids=[3]>
sdy.mesh @empty = <[]>
func.func @f(%x: tensor<8x6xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data":(1)2, ?}p1, {"data":(2)2}], replicated={"model"}>},
             %s: tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
             %w: tensor<3xf32> {sdy.sharding = #sdy.sharding<@one, []>}) -> (tensor<8x6xf32> {sdy.sharding = #sdy.sharding<mesh<["x"=8]>, [{"x"}, {}]>}) {
  %a = stablehlo.abs %x {sdy.sharding = #sdy.sharding_per_value<[<@empty, [{?}, {}]>]>} : tensor<8x6xf32>
  %b = sdy.manual_computation(%a) in_shardings=[<@mesh, [{"data", "model"}, {}]>] out_shardings=[<@mesh, [{"data"}, {}]>] manual_axes={"data"} (%local: tensor<2x6xf32>) {
    %c = sdy.sharding_constraint %local <@mesh, [{}, {"model"}]> : tensor<2x6xf32>
    sdy.return %c : tensor<2x6xf32>
  } : (tensor<8x6xf32>) -> tensor<8x6xf32>
  return %b : tensor<8x6xf32>
}
