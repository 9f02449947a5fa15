llvm.func @g(i32) -> i32
llvm.func @f(%wide: i64, %narrow: i32) -> i32 {
  // want: error[passed-values] at `i64` saying `@g takes i32`
  // want: first fix `@g(%narrow) : (i32)`
  %r = llvm.call @g(%wide) : (i64) -> i32
  llvm.return %r : i32
}
