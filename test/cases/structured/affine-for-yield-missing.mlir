func.func @f(%f: f32) -> f32 {
  %r = affine.for %i = 0 to 4 iter_args(%x = %f) -> (f32) {
    // want: error[passed-values] at `%next` saying `affine.yield`
    // want: first fix `affine.yield %next : f32`
    %next = arith.addf %x, %x : f32 // doubles
  }
  return %r : f32
}
