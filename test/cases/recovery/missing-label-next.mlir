// A missing label is one error, whatever names it would define.
func.func @next(%x: f32) -> f32 {
  // want: error[undefined-block] at `^next` saying `no label`
  // want: fix `^next(%p: f32, %q: f32):`
  cf.br ^next(%x, %x : f32, f32)
  %s = arith.addf %p, %q : f32
  return %s : f32
}
