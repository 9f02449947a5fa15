// These ops define none of these attributes, but other ops of the project do.
func.func @f(%a: i32) {
  // want: warning[misspelt-attribute] at `aligmnent` saying `'alignment'`
  // want: first fix `{alignment = 8}`
  %0 = gadget.add %a, %a {aligmnent = 8} : i32
  // want: warning[misspelt-attribute] at `ammount` saying `'amount'`
  %1 = gadget.probe <%a> {ammount = 8}
  // want: warning[misspelt-attribute] at `aligment` saying `'alignment'`
  %2 = "gadget.add"(%a, %a) {aligment = 8} : (i32, i32) -> i32
  // These may well be other words.
  %3 = gadget.add %a, %a {amounts = 1, mount = 2, planes = 3, lines = 4} : i32
  %4 = gadget.add %a, %a {alignment = 1, fixed_offset = 2} : i32
  return
}
