// This region takes no arguments, so the name is a fault of its own.
func.func @no_label_wanted(%c: i1, %value: f32) {
  scf.if %c {
    // want: error[undefined-value] at `%valeu` saying `%value`
    %n = arith.negf %valeu : f32
  }
  return
}
