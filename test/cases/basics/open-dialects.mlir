// These dialects take ops that they do not define, but only in generic form.
llvm.func @kernel() {
  %a = "llvm.from_a_newer_release"() : () -> i32
  // want: error[unknown-op] at `rocdl.workgroup.id.yz` saying `rocdl.workgroup.id.`
  %b = rocdl.workgroup.id.yz : i32
  llvm.return
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  transform.acme.tile %root : !transform.any_op
  // want: error[unknown-op] at `transform.structured.bufferize`
  %buffer, %new = transform.structured.bufferize %root : !transform.any_op
}
