// want: error[syntax] at `-`
// want: fix `-> f32`
func.func @half_an_arrow(%x: f32) - f32 {
  return %x : f32
}
