// The if gives an f32, but the else branch yields the f16 from before the widening.
func.func @choose(%flag: i1, %full: f32, %half: f16) -> f32 {
  %out = scf.if %flag -> (f32) {
    scf.yield %full : f32
  } else {
    %wide = arith.extf %half : f16 to f32
    // want: error[passed-values] at `scf.yield %half : f16`
    // want: fix `scf.yield %wide`
    scf.yield %half : f16
  }
  return %out : f32
}
