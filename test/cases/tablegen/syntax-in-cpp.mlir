// What any syntax must obey, in ops that only C++ can read.
func.func @f(%value: i32, %t: tensor<8xf32>, %index: index) {
  // want: error[undefined-value] at `%valeu` saying `%value`
  %0 = gadget.probe <%valeu>
  // want: error[undefined-value] at `%indx` saying `%index`
  %1 = gadget.slice %t[%indx] : tensor<8xf32> -> tensor<4xf32>
  // want: error[redefinition] at `%t` saying `twice`
  %t = gadget.probe <%value>
  // want: error[tablegen-structure] at `gadget.probe` saying `1 result` `has 2`
  %2, %3 = gadget.probe <%value>
  return
}
