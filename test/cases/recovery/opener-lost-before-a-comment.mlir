// want: error[syntax] at `)` saying `expected '{'`
// want: fix `@f() {`
func.func @f()
  // Nothing to do.

  return
}
