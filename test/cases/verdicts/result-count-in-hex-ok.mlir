// want: quiet
func.func @f(%a: i32) -> i32 {
  %r:0x2 = arith.mulsi_extended %a, %a : i32
  return %r#1 : i32
}
