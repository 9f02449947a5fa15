// The line of a loop is gone. The names that it defined raise no errors.
func.func @lost(%x: f32) -> f32 {
    // want: error[syntax] at `%y = arith.addf %acc, %x : f32` saying `missing`
    %y = arith.addf %acc, %x : f32
    scf.yield %y : f32
  }
  return %sum : f32
}
