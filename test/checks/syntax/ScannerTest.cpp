#include "checks/syntax/Scanner.h"

#include <gtest/gtest.h>

using namespace mlird;

namespace {

unsigned countRegions(StringRef text) {
  unsigned count = 0;
  scanSegments(text, 0, [&](const SegmentShape &shape, StringRef) {
    count += shape.opens ? 1 : 0;
    return true;
  });
  return count;
}

TEST(Scanner, ALoneOpIsARegion) {
  for (const char *text :
       {"llvm.func @f(%x: i32) { llvm.return }",
        "llvm.func @f(%x: i32 {llvm.noundef}) {\n  llvm.unreachable\n}",
        "func.func @f() attributes {llvm.emit_c_interface} {func.return}",
        "spirv.func @f() \"None\" {\r\n  spirv.Return\r\n}",
        "hw.module @m(in %a : i1) {\n  hw.output\n}",
        "transform.named_sequence @s(%x: !t) { transform.yield }",
        "scf.for %i = %a to %b step %c { scf.yield }"})
    EXPECT_EQ(countRegions(text), 1U) << text;
  EXPECT_EQ(countRegions("scf.if %c { scf.yield } else { scf.yield }"), 2U);
}

TEST(Scanner, ALoneUnitAttributeIsNoRegion) {
  for (const char *text :
       {"llvm.func @f(%p: !llvm.ptr { llvm.noalias }) -> (i32 {llvm.return})",
        "vm.func private @f() attributes {\n  vm.yield\n}",
        "vm.call @f() {vm.yield} : () -> ()", "cf.br ^next {vm.yield}",
        "emitc.declare_func @f {\n  acme.keep\n}",
        "gpu.launch_func @m::@k args(%a : f32) {gpu.fast}",
        "acme.op kind = {acme.yield}", "acme.op #acme.a<{acme.yield}>",
        "\"acme.func\"() {acme.return}\n  : () -> ()",
        "%r = linalg.map { arith.addf } ins(%a, %b : !t, !t) outs(%c : !t)"})
    EXPECT_EQ(countRegions(text), 0U) << text;
}

} // namespace
