// Rewrites, with ops that leave out their dialect. ParityTest.cpp plants typos
// in these parts.
// want: clean
pdl.pattern @drop_cast : benefit(1) {
  %type = type : i32
  %input = operand : %type
  %root = operation "arith.bitcast"(%input : !pdl.value) -> (%type : !pdl.type)
  apply_native_constraint "isCheap"(%root : !pdl.operation)
  rewrite %root {
    replace %root with (%input : !pdl.value)
  }
}
// -----
module attributes {transform.with_named_sequence} {
  transform.named_sequence @tidy(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.foreach %0 : !transform.any_op {
    ^bb0(%function: !transform.any_op):
      transform.print %function : !transform.any_op
    }
    transform.yield
  }
}
