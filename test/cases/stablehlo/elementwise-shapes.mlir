func.func @predicate(%keep: tensor<3xi1>, %x: tensor<4xf32>) -> tensor<4xf32> {
  // want: error[stablehlo-same-shape] at `3` saying `%keep`
  %y = stablehlo.select %keep, %x, %x : tensor<3xi1>, tensor<4xf32>
  return %y : tensor<4xf32>
}
// -----
// The `?` matches both, but 4 and 5 do not match each other.
func.func @through_dynamic(%a: tensor<?xf32>, %b: tensor<4xf32>) {
  // want: error[stablehlo-same-shape] at `5`
  %y = stablehlo.maximum %a, %b : (tensor<?xf32>, tensor<4xf32>) -> tensor<5xf32>
  return
}
