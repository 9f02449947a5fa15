// want: error[syntax] at `)` saying `expected '{'`
// want: fix `%c: i1) {`
func.func @f(%c: i1)
  scf.if %c
    {
    scf.yield
    }
  return
}
