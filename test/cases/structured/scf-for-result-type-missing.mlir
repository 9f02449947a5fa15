func.func @f(%n: index, %f: f32) {
  // want: error[syntax] at `(f32)` saying `2 values` `1 result type`
  // want: first fix `(f32, index)`
  %r:2 = scf.for %i = %n to %n step %n iter_args(%x = %f, %y = %n) -> (f32) {
    scf.yield %x, %y : f32, index
  }
  return
}
