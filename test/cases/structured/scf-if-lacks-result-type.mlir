func.func @no_type(%c: i1, %a: f32) {
  // want: error[declared-types] at `scf.if` saying `no result` `f32`
  // want: first fix `scf.if %c -> f32 {`
  scf.if %c {
    scf.yield %a : f32
  } else {
    scf.yield %a : f32
  }
  return
}
