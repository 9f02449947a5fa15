func.func private @two(f32) -> (f32, index)
func.func @f(%x: f32) -> f32 {
  // want: error[declared-types] at `-> f32` saying `1 result` `2 values`
  // want: first fix `%r:2 = call @two(%x) : (f32) -> (f32, index)`
  %r = call @two(%x) : (f32) -> f32
  return %r : f32
}
