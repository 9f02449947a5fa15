// MLIR blames the loop and mlird the yield. Comments on the loop still count.
// want: quiet
func.func @f(%n: index) {
  // expected-error @+1 {{region}}
  scf.for %i = %n to %n step %n {
    scf.yield %i : index
  }
  // mlird: ignore[verifier]
  scf.for %i = %n to %n step %n {
    scf.yield %i : index
  }
  return
}
