// A key slipped in after %0.
func.func @twice(%x: f32) -> f32 {
  %0 = arith.negf %x : f32
  // want: error[syntax] at `%0q`
  // want: first fix `arith.addf %0, %x`
  %1 = arith.addf %0q, %x : f32
  return %1 : f32
}
