// Without `else`, MLIR takes the second block for an attribute dictionary, and rejects it.
func.func @pick(%c: i1, %x: f32) -> f32 {
  %r = scf.if %c -> f32 {
    scf.yield %x : f32
  // want: error[syntax] at `} {` saying `else`
  // want: first fix `} else {`
  } {
    %y = arith.addf %x, %x : f32
    scf.yield %y : f32
  }
  return %r : f32
}
