// distinct[0] cannot hold two values.
func.func private @f() attributes {x.a = distinct[0]<1>}
// want: error[redefinition] at `distinct[0]<2>`
func.func private @g() attributes {x.a = distinct[0]<2>}
