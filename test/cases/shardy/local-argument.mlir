// Four devices hold 2 rows each, as the body says too.
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func @f(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  // want: error[sharding-local-shape] at `tensor<4x6xf32>` saying `2x6` `4x6`
  // want: first fix `%local: tensor<2x6xf32>`
  %y = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"data"}, {}]>] out_shardings=[<@mesh, [{"data"}, {}]>] manual_axes={"data"} (%local: tensor<4x6xf32>) {
    %z = stablehlo.abs %local : tensor<2x6xf32>
    sdy.return %z : tensor<2x6xf32>
  } : (tensor<8x6xf32>) -> tensor<8x6xf32>
  return %y : tensor<8x6xf32>
}
