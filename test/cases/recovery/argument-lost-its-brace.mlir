module {
  // want: error[syntax] at `}` saying `closes nothing`
  // want: fix `f32 {jax.arg_info`
  func.func @f(%x: f32 jax.arg_info = "x"}, %y: f32) -> f32 {
    %z = arith.addf %x, %y : f32
    return %z : f32
  }
}
