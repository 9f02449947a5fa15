// Only C++ can read this op, but a type is a type in any syntax.
func.func @f(%a: i32) {
  // want: error[syntax] at `!gadget.bxo` saying `no type`
  // want: first fix `!gadget.box<f32>`
  %0 = gadget.probe <%a> as !gadget.bxo<f32>
  return
}
