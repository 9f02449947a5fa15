// Replicated axes are listed as in the mesh.
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func @f(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  // want: error[sharding-axis] at `{"model", "data"}`
  // want: first fix `{"data", "model"}`
  %y = sdy.sharding_constraint %x <@mesh, [{}, {}], replicated={"model", "data"}> : tensor<8x6xf32>
  return %y : tensor<8x6xf32>
}
