// The body cannot shard along a manual axis.
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func @f(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  %y = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"data"}, {}]>] out_shardings=[<@mesh, [{"data"}, {}]>] manual_axes={"data"} (%local: tensor<2x6xf32>) {
    // want: error[sharding-axis] at `"data"` saying `taken`
    %z = sdy.sharding_constraint %local <@mesh, [{"data"}, {}]> : tensor<2x6xf32>
    sdy.return %z : tensor<2x6xf32>
  } : (tensor<8x6xf32>) -> tensor<8x6xf32>
  return %y : tensor<8x6xf32>
}
