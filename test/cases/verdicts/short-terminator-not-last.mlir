// `rewrite` is pdl.rewrite, a terminator, and another op follows it.
pdl.pattern : benefit(1) {
  %root = operation
  // want: error[verifier] at `rewrite`
  rewrite %root with "r"
  pdl.apply_native_constraint "c"(%root : !pdl.operation)
}
