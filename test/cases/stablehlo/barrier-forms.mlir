func.func @fence(%a: tensor<4xf32>, %b: tensor<i32>) {
  stablehlo.optimization_barrier()
  stablehlo.optimization_barrier {acme.tag = 1 : i32}()
  %both:2 = stablehlo.optimization_barrier {acme.tag} %a, %b : tensor<4xf32>, tensor<i32>
  // want: error[syntax] at `{`
  %late = stablehlo.optimization_barrier %a {acme.tag} : tensor<4xf32>
  return
}
