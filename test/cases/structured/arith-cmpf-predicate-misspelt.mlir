// "oeqq" is a typo for the predicate "oeq".
func.func @same(%a: f32, %b: f32) -> i1 {
  // want: error[syntax] at `oeqq`
  // want: fix `arith.cmpf oeq,`
  %out = arith.cmpf oeqq, %a, %b : f32
  return %out : i1
}
