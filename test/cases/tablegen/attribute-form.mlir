func.func @f(%a: i32) {
  // want: error[tablegen-attribute] at `[0, 1]` saying `'lanes'`
  // want: first fix `array<i64: 0, 1>`
  %0 = gadget.shift %a {amount = 1, lanes = [0, 1]} : (i32) -> i32
  return
}
