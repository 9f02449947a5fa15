// A conversion is written in the dialect of the op that needs it.
llvm.func @widen(%flag: i1) -> i64 {
  // want: error[passed-values] at `i1` saying `i64`
  // want: fix `llvm.zext %flag : i1 to i64`
  llvm.return %flag : i1
}
