module {
// want: error[syntax] at `}` saying `closes nothing`
func.func @f(%x: f32 jax.arg_info = "x"}) -> f32 {
  return %x : f32
}
}
