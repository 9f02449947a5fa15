// Both arms agree, so the result's type is the one fault.
func.func @f(%c: i1, %a: f16, %b: f16) {
  // want: error[declared-types] at `f32` saying `f16`
  // want: first fix `-> f16`
  %r = scf.if %c -> f32 {
    scf.yield %a : f16
  } else {
    scf.yield %b : f16
  }
  return
}
