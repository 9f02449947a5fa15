// Each operand is written with a type that it does not have.
func.func private @g(i64, f64)
func.func @f(%a: i32, %b: f32) {
  // want: error[type-mismatch] at `%a` or `(i64` saying `%a`
  // want: error[type-mismatch] at `%b` or `f64)` saying `%b`
  func.call @g(%a, %b) : (i64, f64) -> ()
  return
}
