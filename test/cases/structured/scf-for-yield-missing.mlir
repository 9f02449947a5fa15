// The loop carries a value, so its body must end with a yield. %next is the only value that is not used.
func.func @power(%from: index, %to: index, %by: index, %x: f32) -> f32 {
  // want: error[passed-values] at `scf.for` or `iter_args(%p = %x) -> (f32)` or `%next` or `}`
  // want: fix `scf.yield %next`
  %out = scf.for %i = %from to %to step %by iter_args(%p = %x) -> (f32) { %next = arith.mulf %p, %x : f32 }
  return %out : f32
}
