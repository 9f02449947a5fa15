func.func @f(%a: i32) {
  // want: error[unknown-op] at `gadget.shfit` saying `gadget.shift`
  // want: first fix `gadget.shift %a`
  %0 = gadget.shfit %a {amount = 2} : (i32) -> i32
  return
}
