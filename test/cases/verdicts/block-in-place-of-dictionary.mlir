func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    gpu.barrier
  // want: error[syntax] at `{` saying `affine.for` `attribute dictionary`
  } {
    %0 = arith.addi %n, %n : index
  }
  return
}
