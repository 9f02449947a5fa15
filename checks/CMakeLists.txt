add_library(mlird_checks STATIC)
mlird_add_sources(mlird_checks)
target_include_directories(mlird_checks PUBLIC
                           "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(mlird_checks PUBLIC mlird_mlir_headers Threads::Threads)
target_precompile_headers(mlird_checks PRIVATE
  <mlir/IR/Builders.h> <mlir/IR/BuiltinOps.h> <mlir/IR/DialectImplementation.h>
  <mlir/IR/Matchers.h> <mlir/IR/TypeUtilities.h> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringSwitch.h> <llvm/ADT/TypeSwitch.h>
  <llvm/Support/FormatVariadic.h> <map> <set>)

include("${PROJECT_SOURCE_DIR}/cmake/OpReference.cmake")
mlird_add_op_reference(mlird_checks)
