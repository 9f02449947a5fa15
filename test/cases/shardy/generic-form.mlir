"sdy.mesh"() <{mesh = #sdy.mesh<["x"=2]>, sym_name = "mesh"}> : () -> ()
// want: error[sharding-rank] at `[{"x"}]` saying `rank 2`
"func.func"() <{arg_attrs = [{}, {sdy.sharding = #sdy.sharding<@mesh, [{"x"}]>}], function_type = (tensor<4xf32>, tensor<4x4xf32>) -> (), sym_name = "f"}> ({
^bb0(%a: tensor<4xf32>, %b: tensor<4x4xf32>):
  // want: error[sharding-local-shape] at `{}` saying `4` `2`
  %0 = "sdy.manual_computation"(%a) <{in_shardings = #sdy.sharding_per_value<[<@mesh, [{"x"}]>]>, manual_axes = #sdy<manual_axes{"x"}>, out_shardings = #sdy.sharding_per_value<[<@mesh, [{}]>]>}> ({
  ^bb0(%local: tensor<2xf32>):
    "sdy.return"(%local) : (tensor<2xf32>) -> ()
  }) : (tensor<4xf32>) -> tensor<4xf32>
  "func.return"() : () -> ()
}) : () -> ()
