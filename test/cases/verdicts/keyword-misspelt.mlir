func.func @f(%c: i1) {
  scf.if %c {
    gpu.barrier
  // want: error[syntax] at `els`
  // want: first fix `} else {`
  } els {
    gpu.barrier
  }
  return
}
