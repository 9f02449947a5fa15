func.func @f() {
  // want: error[undefined-symbol] at `@"a\00"` saying `a\00`
  func.call @"a\00"() : () -> ()
  return
}
