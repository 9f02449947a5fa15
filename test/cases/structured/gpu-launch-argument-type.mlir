// MLIR checks a launch while it verifies the module. The error is still shown at the launch.
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @scale(%factor: f32) kernel {
      gpu.return
    }
  }
  func.func @host(%factor: f16, %n: index) {
    // want: error[verifier] at `gpu.launch_func` saying `argument 0`
    gpu.launch_func @kernels::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%factor : f16)
    return
  }
}
