module {
  func.func @f(%a: i32) -> i32 {
    // want: error[syntax] at `}` saying `closes nothing`
    // want: fix `{tag} : i32`
    %b = arith.addi %a, %a {tag}} : i32
    return %b : i32 }
  func.func private @g()
}
