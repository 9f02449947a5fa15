func.func @f(%n: index, %f: f32) -> f32 {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%a: f32, %b: f32):
      // want: error[terminator] at `arith.addf`
      // want: first fix `scf.reduce.return %sum : f32`
      %sum = arith.addf %a, %b : f32
    }
  }
  return %r : f32
}
