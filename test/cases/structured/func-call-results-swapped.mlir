func.func private @pair() -> (f32, i32)
func.func @results() {
  // want: error[declared-types] at `i32, f32` saying `wrong order`
  // want: first fix `call @pair() : () -> (f32, i32)`
  %r:2 = call @pair() : () -> (i32, f32)
  return
}
