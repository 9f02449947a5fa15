// Keeps LLVM's code generators, half of a static link, out of the program.
// registerAllDialects reaches them only through these three functions, whose
// models compile a gpu.module; parsing and verifying one needs none of that.
// Defining the functions here keeps the linker from taking MLIR's.

namespace mlir {
class DialectRegistry;

namespace NVVM {
[[gnu::weak]] void
registerNVVMTargetInterfaceExternalModels(DialectRegistry &) {}
} // namespace NVVM

namespace ROCDL {
[[gnu::weak]] void
registerROCDLTargetInterfaceExternalModels(DialectRegistry &) {}
} // namespace ROCDL

namespace xevm {
[[gnu::weak]] void
registerXeVMTargetInterfaceExternalModels(DialectRegistry &) {}
} // namespace xevm

} // namespace mlir
