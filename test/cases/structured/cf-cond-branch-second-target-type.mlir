// The second target takes an i64 and is passed an i16. The first target is right.
func.func @pick(%flag: i1, %large: i64, %small: i16) -> i64 {
  // want: error[passed-values] at `^give(%small : i16)`
  cf.cond_br %flag, ^square(%large : i64), ^give(%small : i16)
^square(%x: i64):
  %sq = arith.muli %x, %x : i64
  cf.br ^give(%sq : i64)
^give(%out: i64):
  return %out : i64
}
