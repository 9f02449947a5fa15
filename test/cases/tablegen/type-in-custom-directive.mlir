// A directive that gives only an operand's type is held to the type it reads.
func.func @f(%t: tensor<8xf32>, %box: !gadget.box<tensor<8xf32>>) {
  // want: error[type-mismatch] at `%t` or `tensor<9xf32>` saying `tensor<8xf32>` `tensor<9xf32>`
  gadget.export %t : tensor<9xf32>
  gadget.export %t : tensor<8xf32>
  // Either type may be the operand's.
  gadget.export %t : tensor<2x4xf32> as tensor<8xf32>
  // The operand cannot have this type, so the parser must build another.
  gadget.peek %box : tensor<8xf32>
  return
}
