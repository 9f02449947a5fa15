// A dotted word after a whole op is no op of an unknown dialect.
func.func @f(%a: f32) -> f32 {
  // want: error[syntax] at `fastmath.fast` saying `arith.addf`
  %sum = arith.addf %a, %a : f32 fastmath.fast
  // want: error[syntax] at `my.flags<2>` saying `arith.mulf`
  %square = arith.mulf %sum, %sum : f32 my.flags<2>
  return %square : f32
}
