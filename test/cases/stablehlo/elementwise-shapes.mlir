func.func @bias(%x: tensor<2x8xf32>, %bias: tensor<8xf32>) -> tensor<2x8xf32> {
  // want: error at `tensor<8xf32>` saying `2x8`
  // want: fix `stablehlo.broadcast_in_dim %bias, dims = [1] : (tensor<8xf32>) -> tensor<2x8xf32>`
  %y = stablehlo.add %x, %bias : (tensor<2x8xf32>, tensor<8xf32>) -> tensor<2x8xf32>
  return %y : tensor<2x8xf32>
}
// -----
func.func @convert(%x: tensor<2x8xf32>) -> tensor<2x8xf16> {
  // want: error at `9`
  // want: fix `(tensor<2x8xf32>) -> tensor<2x8xf16>`
  %y = stablehlo.convert %x : (tensor<2x8xf32>) -> tensor<2x9xf16>
  return %y : tensor<2x8xf16>
}
// -----
func.func @predicate(%keep: tensor<3xi1>, %x: tensor<4xf32>) -> tensor<4xf32> {
  // want: error at `3` saying `%keep`
  %y = stablehlo.select %keep, %x, %x : tensor<3xi1>, tensor<4xf32>
  return %y : tensor<4xf32>
}
// -----
// The `?` matches both, but 4 and 5 do not match each other.
func.func @through_dynamic(%a: tensor<?xf32>, %b: tensor<4xf32>) {
  // want: error at `5`
  %y = stablehlo.maximum %a, %b : (tensor<?xf32>, tensor<4xf32>) -> tensor<5xf32>
  return
}
