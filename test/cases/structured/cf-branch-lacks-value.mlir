// %sum and %r have the right type too, but are not yet computed.
func.func @f(%n: index, %start: f32) -> f32 {
  // want: error[passed-values] at `%n` saying `^loop takes 2`
  // want: first fix `^loop(%n, %start : index, f32)`
  cf.br ^loop(%n : index)
^loop(%i: index, %sum: f32):
  cf.br ^done(%sum : f32)
^done(%r: f32):
  return %sum : f32
}
