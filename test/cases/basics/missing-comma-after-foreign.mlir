// want: error[syntax] at `%y` saying `expected ')'`
// want: fix `>}, %y`
func.func @comma(%x: tensor<2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>} %y: tensor<2xf32>) {
  return
}
sdy.mesh @mesh = <["x"=2]>
