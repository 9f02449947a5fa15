// The static build has no GPU code generators, but their targets stay valid.
// want: clean
module attributes {gpu.container_module} {
  gpu.module @kernels [#nvvm.target<chip = "sm_80">, #rocdl.target<chip = "gfx90a">, #xevm.target<chip = "pvc">] {
  }
  gpu.binary @built [#gpu.object<#nvvm.target, "a">, #gpu.object<#rocdl.target, "b">, #gpu.object<#xevm.target, "c">]
}
