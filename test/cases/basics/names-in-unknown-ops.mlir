// Whatever an unknown op's syntax is, these names can only be operands or results.
func.func @f(%value: i32, %start: index) {
  // want: error[undefined-value] at `%valeu` saying `%value`
  %0 = acme.relu %valeu : i32 -> i32
  // want: error[undefined-value] at `%gone` saying `not defined`
  acme.call @g(%gone) {inline} : (i32) -> ()
  // want: error[undefined-value] at `%strat` saying `%start`
  acme.loop (%i = %strat) {
    acme.use %i
  }
  %twice = acme.one
  // want: error[redefinition] at `%twice` saying `twice`
  %twice = acme.two
  // want: error[syntax] at `%0q` saying `not a name`
  acme.use %0q
  return
}

// These may be arguments, or names that the op's parser never looks up.
acme.extern @declared(in %a : i1, %b[%offset]: i32) -> %b
acme.empty(%unused: i32) {}
acme.each %item in [1, 2] {
  acme.done
}
%filled = acme.fill -> %tied as i32
