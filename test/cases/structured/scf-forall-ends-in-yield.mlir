// The fault is the kind of terminator, and not the type that it passes.
func.func @tiles(%t: tensor<8xf32>, %one: tensor<1xf32>) {
  %r = scf.forall (%i) in (8) shared_outs(%o = %t) -> tensor<8xf32> {
    // want: error[verifier] at `scf.yield` saying `parent`
    scf.yield %one : tensor<1xf32>
  }
  return
}
