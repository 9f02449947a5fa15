func.func @f(%a: i32, %c: i1, %token: !gadget.token) {
  // want: error[tablegen-structure] at `gadget.add` saying `2 operands (lhs, rhs)` `has 1`
  %0 = "gadget.add"(%a) : (i32) -> i32
  // want: error[tablegen-structure] at `gadget.add` saying `1 result` `has 2`
  %1:2 = "gadget.add"(%a, %a) : (i32, i32) -> (i32, i32)
  // want: error[tablegen-structure] at `gadget.launch` saying `operandSegmentSizes`
  %2 = "gadget.launch"(%token) : (!gadget.token) -> !gadget.token
  // want: error[tablegen-structure] at `gadget.choose` saying `2 regions` `has 0`
  "gadget.choose"(%c) : (i1) -> ()
  // want: error[tablegen-structure] at `gadget.choose` saying `'second'` `0 blocks`
  "gadget.choose"(%c) ({
    gadget.yield
  }, {}) : (i1) -> ()
  return
}

gadget.func @successor() {
  // want: error[tablegen-structure] at `gadget.return` saying `0 successors`
  "gadget.return"()[^next] : () -> ()
^next:
  gadget.return
}

func.func @parent() {
  // want: error[tablegen-structure] at `gadget.yield` saying `'gadget.choose'` `'func.func'`
  gadget.yield
}
