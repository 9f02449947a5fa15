// -----// IR Dump After CSE (cse) //----- //
func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  return %same : i32
}

// -----// IR Dump After Canonicalizer (canonicalize) //----- //
func.func @f(%x: i32) -> i32 {
  return %x : i32
}
