// An axis of 4 has no part of 3.
sdy.mesh @mesh = <["data"=4, "model"=2]>
func.func @f(%x: tensor<8x6xf32>) -> tensor<8x6xf32> {
  // want: error[sharding-axis] at `"data":(1)3` saying `4`
  %y = sdy.sharding_constraint %x <@mesh, [{"data":(1)3}, {}]> : tensor<8x6xf32>
  return %y : tensor<8x6xf32>
}
