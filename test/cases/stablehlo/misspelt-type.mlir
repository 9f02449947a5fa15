// want: error[syntax] at `tken` saying `'token'`
// want: fix `!stablehlo.token`
func.func private @wait(!stablehlo.tken)
