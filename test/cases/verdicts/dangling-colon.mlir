// By itself `operand :` is a whole op. In the file, its parser takes %root for its type.
pdl.pattern : benefit(1) {
  // want: error[syntax] at `:`
  %input = operand :
  %root = operation(%input : !pdl.value)
  rewrite %root with "r"
}
