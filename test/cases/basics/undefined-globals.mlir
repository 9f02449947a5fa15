!image = tensor<2xf32>
func.func private @forward(f32) -> f32
func.func @calls(%x: f32) -> f32 {
  // want: error[undefined-symbol] at `@fowrard` saying `@forward`
  %a = call @fowrard(%x) : (f32) -> f32
  %b = call @fowrard(%a) : (f32) -> f32
  // want: error[undefined-alias] at `!imgae` saying `!image`
  %c = tensor.empty() : !imgae
  %d = math.exp %c : !imgae
  // want: error[undefined-alias] at `#gone`
  return %b : f32 loc(#gone)
}
