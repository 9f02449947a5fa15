// The parser of gpu.func does not hide outer names, so MLIR takes this for a redefinition.
%0 = arith.constant 1 : index
gpu.module @kernels {
  gpu.func @k() kernel {
    // want: error[redefinition] at `%0`
    %0 = gpu.thread_id x
    gpu.return
  }
}
