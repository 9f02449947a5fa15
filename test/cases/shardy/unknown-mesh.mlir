// One error covers every use of the name, and so does its fix.
sdy.mesh @mesh = <["data"=4, "model"=2]>
// want: error[sharding-mesh] at `@mehs` saying `@mesh`
// want: first fix `%x <@mesh,`
func.func @f(%x: tensor<8xf32> {sdy.sharding = #sdy.sharding<@mehs, [{"data"}]>}) -> tensor<8xf32> {
  %y = sdy.sharding_constraint %x <@mehs, [{}]> : tensor<8xf32>
  return %y : tensor<8xf32>
}
