func.func @twice(%source: f32) -> f32 {
  // want: error[undefined-value] at `%sourec` saying `%source`
  // want: fix `arith.mulf %a, %source`
  %a = arith.negf %sourec : f32
  %b = arith.mulf %a, %sourec : f32
  return %b : f32
}
