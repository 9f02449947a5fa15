// Whatever is left over on an op's line is reported as part of that op.
func.func @f(%c: i1, %x: f32) {
  scf.if %c {
    // want: error[syntax] at `fence` saying `unexpected 'fence'` `gpu.barrier`
    gpu.barrier fence [1]
  // want: error[syntax] at `els` saying `scf.if` `'else'`
  } els {
    gpu.barrier
  }
  // want: error[syntax] at `:` saying `arith.negf`
  %0 = arith.negf %x : f32 :
  // want: error[syntax] at `aligned` saying `arith.negf`
  %1 = arith.negf %x : f32 aligned = 4
  // want: error[syntax] at `%x` saying `gpu.barrier`
  gpu.barrier %x
  // want: error[syntax] at `%2q`
  %2q = arith.negf %x : f32
  // want: error[syntax] at `:` saying `cf.br`
  cf.br ^next :
^next:
  return
}
