// What may be the unknown op's own syntax is passed over, and no more.
acme.func @f(%a: index, %x: f32) {
  // want: error[verifier] at `f32` or `arith.addi`
  %0 = arith.addi %x, %x : f32
  sink %0 : f32
  %1 = arith.negf %x : f32
  repeat %a {
    finish %1
  }
  // want: error[syntax] at `arith.addi` or `%2`
  %2 arith.addi %a, %a : index
  // want: error[syntax] at `sink`
  %3 = arith.addi %a, %a : index sink
}
