// A part of an axis overlaps the whole.
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func @f(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  // want: error[sharding-axis] at `"data":(1)2` saying `twice`
  // want: fix `[{"data"}, {}]`
  %y = sdy.sharding_constraint %x <@mesh, [{"data"}, {"data":(1)2}]> : tensor<8x6xf32>
  return %y : tensor<8x6xf32>
}
