// A name alone in braces is an op in some places and an attribute in others.
// want: clean
llvm.func @one_line(%p: !llvm.ptr { llvm.noalias }) { llvm.return }
llvm.func @three_lines(%p: !llvm.ptr) attributes {
  acme.yield
} {
  llvm.unreachable
}
func.func @loops(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n { scf.yield } {acme.yield}
  scf.for %i = %n to %n step %n {
    gpu.barrier
  } {
    acme.unroll
  }
  scf.if %c { scf.yield } else { scf.yield }
  func.call @empty() {acme.return} : () -> ()
  return {acme.return}
}
func.func @empty() {
  func.return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%x: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
