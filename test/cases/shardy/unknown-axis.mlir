// The mesh has no such axis.
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func @f(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  // want: error[sharding-axis] at `"modle"` saying `"model"`
  // want: first fix `{"model"}`
  %y = sdy.sharding_constraint %x <@mesh, [{"data"}, {"modle"}]> : tensor<8x6xf32>
  return %y : tensor<8x6xf32>
}
