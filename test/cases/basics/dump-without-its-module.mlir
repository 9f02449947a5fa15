// want: clean
// -----// IR Dump After CSE (cse) //----- //
gpu.func @kernel() kernel {
  gpu.return
}
// -----// IR Dump After CSE (cse) //----- //
func.func @launch(%n: index) {
  gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
