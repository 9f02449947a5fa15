func.func @open(%x: f32) -> f32 {
  // want: error[terminator] at `arith.negf`
  // want: fix `return %y : f32`
  %y = arith.negf %x : f32
}
