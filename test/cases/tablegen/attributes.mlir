func.func @f(%a: i32, %t: tensor<8xf32>, %i: index) {
  // want: error[missing-attribute] at `gadget.shift` saying `'amount'`
  %0 = gadget.shift %a : (i32) -> i32
  // want: error[missing-attribute] at `amont` saying `'amount'`
  %1 = gadget.shift %a {amont = 2} : (i32) -> i32
  // want: warning[misspelt-attribute] at `lanse` saying `'lanes'`
  %2 = gadget.shift %a {amount = 2, lanse = array<i64: 0>} : (i32) -> i32
  // want: error[tablegen-attribute] at `-1` saying `non-negative`
  %3 = gadget.shift %a {amount = -1} : (i32) -> i32
  // want: error[tablegen-attribute] at `7 : i32` saying `'mode'`
  %4 = "gadget.mix"(%t, %t) <{mode = 7 : i32}> : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  // want: warning[misspelt-attribute] at `alignmnt` saying `'alignment'`
  %5 = gadget.slice %t[%i] {alignmnt = 8} : tensor<8xf32> -> tensor<4xf32>
  // want: warning[misspelt-attribute] at `lable` saying `'label'`
  %6 = gadget.probe <%a> {lable = "a"}
  return
}
