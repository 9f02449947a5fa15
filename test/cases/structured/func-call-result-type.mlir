// @embed gives 48 features, and the call says 64.
func.func @embed(%id: i32) -> tensor<48xf32> {
  %row = arith.constant dense<0.5> : tensor<48xf32>
  return %row : tensor<48xf32>
}
func.func @first_feature(%id: i32, %at: index) -> f32 {
  // want: error[declared-types] at `tensor<64xf32>` saying `48` `64`
  // want: fix `(i32) -> tensor<48xf32>`
  %features = func.call @embed(%id) : (i32) -> tensor<64xf32>
  %out = tensor.extract %features[%at] : tensor<64xf32>
  return %out : f32
}
