// want: error[syntax] at `<O = 9>` saying `between 0 and 3`
gpu.module @kernels [#nvvm.target<O = 9>] {
}
