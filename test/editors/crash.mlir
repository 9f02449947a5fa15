func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  %square = arith.muli %sum, %sum : i32
  return %square : i32
}
