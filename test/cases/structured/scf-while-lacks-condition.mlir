func.func @f(%f: f32) {
  %r = scf.while (%x = %f) : (f32) -> f32 {
    // want: error[terminator] at `arith.cmpf`
    // want: fix `scf.condition(%go) %x : f32`
    %go = arith.cmpf olt, %x, %f : f32
  } do {
  ^bb0(%y: f32):
    scf.yield %y : f32
  }
  return
}
