func.func @f(%value: i32, %size: index) {
  // The label names the region's arguments, so the header's names are operands.
  // want: error[undefined-value] at `%valeu` saying `%value`
  acme.generic(%valeu : i32) {
  ^body(%inner: i32):
    acme.yield %inner
  }
  // An op that binds names may leave its empty region out.
  acme.launch (%x, %y) in (%width = %size, %height = %size)
  // want: error[undefined-value] at `%szie` saying `%size`
  acme.launch (%x) in (%width = %szie)
  return
}
