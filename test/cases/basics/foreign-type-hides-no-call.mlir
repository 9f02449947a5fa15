func.func private @g(!foo.int) -> !foo.int
func.func @f(%x: !foo.int, %t: tensor<2xf32>) -> (!foo.int, tensor<3xf32>) {
  // want: error[undefined-symbol] at `@nope`
  call @nope(%x) : (!foo.int) -> ()
  // What differs here is unknown, and may be two spellings of one type.
  %y = call @g(%x) : (!foo.int) -> !foo.int<64>
  // want: error[passed-values] at `tensor<2xf32>`
  return %x, %t : !foo.int, tensor<2xf32>
}
