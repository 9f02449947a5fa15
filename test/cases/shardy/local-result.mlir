// Unsharded, the result would be returned whole.
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func @f(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  // want: error[sharding-local-shape] at `{}` saying `8x6` `2x6`
  // want: first fix `out_shardings=[<@mesh, [{"data"}, {}]>]`
  %y = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"data"}, {}]>] out_shardings=[<@mesh, [{}, {}]>] manual_axes={"data"} (%local: tensor<2x6xf32>) {
    %z = stablehlo.abs %local : tensor<2x6xf32>
    sdy.return %z : tensor<2x6xf32>
  } : (tensor<8x6xf32>) -> tensor<8x6xf32>
  return %y : tensor<8x6xf32>
}
