func.func @no_else(%c: i1, %a: f32) {
  // want: error[passed-values] at `scf.if` saying `'else'`
  // want: fix `} else {`
  %r = scf.if %c -> f32 {
    scf.yield %a : f32
  }
  return
}
