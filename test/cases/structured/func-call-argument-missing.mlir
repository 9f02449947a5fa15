// @blend takes 3 arguments, and the call passes 2.
func.func private @blend(f32, f32, i8) -> f32
func.func @mix(%a: f32, %b: f32, %weight: i8) -> f32 {
  // want: error[passed-values] at `@blend(%a, %b)` or `(f32, f32)` saying `3` `2`
  %out = func.call @blend(%a, %b) : (f32, f32) -> f32
  return %out : f32
}
