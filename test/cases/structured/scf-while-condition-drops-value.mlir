// The loop and its body take 2 values from the condition, which passes on 1.
func.func @halve_until(%start: f32, %limit: f32, %factor: f32, %first: i32) -> (f32, i32) {
  %out:2 = scf.while (%x = %start, %n = %first) : (f32, i32) -> (f32, i32) {
    %more = arith.cmpf ogt, %x, %limit : f32
    // want: error[passed-values] at `scf.condition(%more) %x : f32` saying `1` `2`
    // want: fix `%x, %n : f32, i32`
    scf.condition(%more) %x : f32
  } do {
  ^bb0(%y: f32, %m: i32):
    %less = arith.mulf %y, %factor : f32
    %next = arith.addi %m, %first : i32
    scf.yield %less, %next : f32, i32
  }
  return %out#0, %out#1 : f32, i32
}
