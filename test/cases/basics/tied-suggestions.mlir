// Only a trial shows which of the nearest names fits, so the message has all.
func.func private @stage1(i32)
func.func private @stage2(f32)
func.func @caller(%x: f32) {
  // want: error[undefined-symbol] at `@stage` saying `did you mean @stage1 or @stage2?`
  // want: fix `call @stage2`
  call @stage(%x) : (f32) -> ()
  return
}
