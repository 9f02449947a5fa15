// A missing label is one error, whatever names it would define.
func.func @second_region(%x: f32, %c: i1) -> f32 {
  // want: error[declared-types] at `scf.while` saying `%p, %q`
  // want: fix `^bb0(%p: f32, %q: f32):`
  %r:2 = scf.while (%a = %x) : (f32) -> (f32, f32) {
    scf.condition(%c) %a, %a : f32, f32
  } do {
    %s = arith.addf %p, %q : f32
    scf.yield %s : f32
  }
  return %r#0 : f32
}
