// The new dimension is the last, and the axis says the first.
func.func @f(%x: tensor<64xi32>) -> tensor<64x1xi32> {
  // want: error[axis-result] at `0` saying `1x64`
  // want: first fix `axis = 1 : i32`
  %out = tt.expand_dims %x {axis = 0 : i32} : tensor<64xi32> -> tensor<64x1xi32>
  return %out : tensor<64x1xi32>
}
