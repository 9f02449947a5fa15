// The arguments of a declaration are its own, in an unknown dialect too.
acme.func private @outside(%x: f32) -> f32
func.func @f() -> f32 {
  // want: error[undefined-value] at `%x` saying `not defined`
  return %x : f32
}
