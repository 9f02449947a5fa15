// A missing or extra brace is one fault, and leaves the code after it in place.
func.func @lacks_closer(%flag: i1, %x: f32) -> f32 {
  scf.if %flag {
    // want: error[syntax] at `f32` saying `'}'`
    %y = arith.negf %x : f32
  return %x : f32
}
// -----
func.func @lacks_opener(%flag: i1, %x: f32) -> f32 {
  // want: error[syntax] at `%flag` saying `'{'`
  scf.if %flag
    %y = arith.negf %x : f32
  }
  return %x : f32
}
// -----
func.func @extra(%x: f32) -> f32 {
  return %x : f32
// want: error[syntax] at `}` saying `twice`
}
}
// -----
// want: error[syntax] at `}` saying `closes nothing`
module attributes a = 1 : i32} {
  func.func private @f()
}
