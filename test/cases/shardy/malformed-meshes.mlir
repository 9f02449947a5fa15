// The shardings on a malformed mesh get no errors of their own.
// want: error[sharding-mesh] at `"x"` saying `two axes`
sdy.mesh @twice = <["x"=2, "x"=2]>
// want: error[sharding-mesh] at `0`
sdy.mesh @none = <["x"=0]>
// want: error[sharding-mesh] at `[1, 0, 2]` saying `4 devices`
sdy.mesh @few = <["x"=4], device_ids=[1, 0, 2]>
func.func private @f(tensor<8xf32> {sdy.sharding = #sdy.sharding<@twice, [{"y"}]>})
