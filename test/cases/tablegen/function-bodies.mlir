gadget.func @argument(%x: i32) {
  // want: error[type-mismatch] at `i64` saying `%x has type i32`
  %0 = arith.addi %x, %x : i64
  gadget.return
}

gadget.func @order(%x: i32) {
  // want: error[dominance] at `%late` saying `before it is defined`
  %0 = gadget.add %late, %x : i32
  %late = gadget.add %x, %x : i32
  gadget.return
}

gadget.func @end(%x: i32) {
  // want: error[terminator] at `gadget.add` saying `not a terminator`
  %0 = gadget.add %x, %x : i32
}

gadget.func @result(%x: i32) -> i64 {
  // want: error[tablegen-type] at `i32` saying `returns i64`
  gadget.return %x : i32
}

gadget.func @caller() {
  gadget.call @order
  // want: error[undefined-symbol] at `@oder` saying `@order`
  gadget.call @oder
  gadget.return
}

%outer = arith.constant 1 : i32
gadget.func @isolated() -> i32 {
  // want: error[dominance] at `%outer` saying `outside 'gadget.func'`
  gadget.return %outer : i32
}

// want: error[redefinition] at `@end` saying `twice`
gadget.func private @end()
