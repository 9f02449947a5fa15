// Both branches and the use agree, so the block's argument is the one fault.
func.func @f(%c: i1, %a: i64, %b: i64) -> i64 {
  cf.cond_br %c, ^left, ^right
^left:
  // want: error[passed-values] at `i64` saying `^join` `i32`
  // want: first fix `^join(%x: i64)`
  cf.br ^join(%a : i64)
^right:
  cf.br ^join(%b : i64)
^join(%x: i32):
  return %x : i64
}
