// No fault here has to do with the attributes of unknown dialects beside it.
#split = #sdy.sharding_per_value<[<@mesh, [{}]>]>
// want: error[syntax] at `f33`
func.func private @type(tensor<2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, tensor<2xf33>)
// want: error[syntax] at `%x` saying `already in use`
func.func @twice(%x: !foo.handle, %x: f32) {
  return
}
func.func @ops(%x: tensor<2xf32>) {
  // want: error[syntax] at `dim`
  %a = stablehlo.transpose %x, dim = [0] {sdy.sharding = #split} : (tensor<2xf32>) -> tensor<2xf32>
  // want: error[verifier] at `tosa.abs` saying `single operand`
  %b = "tosa.abs"(%x, %x) {tag = #foo.tag<1>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  // want: error[syntax] at `f33`
  %c = builtin.unrealized_conversion_cast %x : tensor<2xf32> to !foo.handle, tensor<2xf33>
  return
}
sdy.mesh @mesh = <["x"=2]>
