// A missing label is one error, whatever names it would define.
func.func @after_return(%x: f32, %c: i1) -> f32 {
  // want: error[undefined-block] at `^b` saying `no label`
  // want: fix `^b(%p: f32, %q: f32):`
  cf.cond_br %c, ^a, ^b(%x, %x : f32, f32)
^a:
  return %x : f32
  %s = arith.addf %p, %q : f32
  cf.br ^c
^c:
  return %p : f32
}
