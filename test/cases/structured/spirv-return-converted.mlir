spirv.module Logical GLSL450 {
  spirv.func @half(%x: f32) -> f16 "None" {
    // want: error[passed-values] at `f32` saying `f16`
    // want: fix `spirv.FConvert`
    spirv.ReturnValue %x : f32
  }
}
