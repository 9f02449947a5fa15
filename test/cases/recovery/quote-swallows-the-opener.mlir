// want: error[syntax] at `{` saying `"`
func.func @f(%x: f32 {name = "x}) {
  return
}
