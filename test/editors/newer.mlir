func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x newer : i32
  return %sum : i32
}
