module attributes {gpu.container_module} {
  gpu.module @kernels {
    // want: error[syntax] at `f33`
    gpu.func @kernel(%x: f33) kernel {
      gpu.return
    }
  }
  func.func @launch(%n: index, %x: f32) {
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
    return
  }
}
