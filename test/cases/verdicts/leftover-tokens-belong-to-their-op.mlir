// Words after a complete op, on its line, are that op's fault and no new statement.
func.func @f() {
  // want: error[syntax] at `fence` saying `gpu.barrier`
  gpu.barrier fence [1]
  return
}
