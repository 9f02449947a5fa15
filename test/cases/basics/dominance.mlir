%outside = arith.constant 0 : i32
func.func @early() -> i32 {
  // want: error[dominance] at `%a` saying `before`
  %b = arith.addi %a, %a : i32
  %a = arith.constant 1 : i32
  // want: error[dominance] at `%outside` saying `func.func`
  return %outside : i32
}
func.func @one_path(%flag: i1) -> i32 {
  cf.cond_br %flag, ^set, ^join
^set:
  %value = arith.constant 1 : i32
  // want: error[undefined-block] at `^jion` saying `^join`
  cf.br ^jion
^join:
  // want: error[dominance] at `%value` saying `every path`
  return %value : i32
}
