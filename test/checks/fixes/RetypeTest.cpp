#include "checks/fixes/Retype.h"

#include "checks/Document.h"
#include "checks/fixes/Removal.h"
#include "checks/ir/Names.h"
#include "checks/syntax/Outline.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Operation.h"

#include <gtest/gtest.h>

namespace mlird {
namespace {

/// The definition at the first mention of `name`.
const Definition &definitionAt(Document &document, StringRef text,
                               StringRef name) {
  document.analysis();
  const Piece *piece = document.outline().statementAt(text.find(name))->piece;
  return *llvm::find_if(piece->definitions, [&](const Definition &definition) {
    return definition.name == name;
  });
}

/// Gives `%v` the type `tensor<7xf32>`. In `pattern`, each `N` must change from
/// 3 to 7, and nothing else.
void expectCarried(StringRef pattern) {
  std::string before = pattern.str();
  std::string after = pattern.str();
  llvm::replace(before, 'N', '3');
  llvm::replace(after, 'N', '7');
  Document document(before);
  const Definition &definition = definitionAt(document, before, "%v");
  mlir::Type type =
      mlir::parseType("tensor<7xf32>", definition.value.getContext());
  EXPECT_EQ(applyEdits(before, retypeValue(definition, 0, type)), after);
}

std::string bypassed(StringRef text) {
  Document document(text);
  OpContext ctx(*definitionAt(document, text, "%v").piece);
  return applyEdits(text, bypassOp(ctx));
}

TEST(Retype, TellsEqualTypesApartByPosition) {
  expectCarried(R"(
func.func @f(%a: tensor<3xf32>, %v: tensor<Nxf32>) -> (tensor<3xf32>, tensor<Nxf32>) {
  %c = tensor.cast %v : tensor<Nxf32> to tensor<3xf32>
  return %a, %v : tensor<3xf32>, tensor<Nxf32>
})");
}

TEST(Retype, ChangesOnlyTheResultOfACast) {
  expectCarried(R"(
func.func @f(%a: tensor<3xf32>) {
  %v = tensor.cast %a : tensor<3xf32> to tensor<Nxf32>
  %w = arith.addf %v, %v : tensor<Nxf32>
  return
})");
}

TEST(Retype, ALinalgResultFollowsItsDestinationOnly) {
  expectCarried(R"(
func.func @f(%a: tensor<3xf32>, %v: tensor<Nxf32>) {
  %b = linalg.copy ins(%a : tensor<3xf32>) outs(%v : tensor<Nxf32>) -> tensor<Nxf32>
  %c = linalg.copy ins(%v : tensor<Nxf32>) outs(%a : tensor<3xf32>) -> tensor<3xf32>
  return
})");
}

TEST(Retype, LeavesARegionThroughItsTerminator) {
  expectCarried(R"(
func.func @f() -> tensor<Nxf32> {
  %r = scf.execute_region -> tensor<Nxf32> {
    %v = tensor.empty() : tensor<Nxf32>
    scf.yield %v : tensor<Nxf32>
  }
  return %r : tensor<Nxf32>
})");
}

TEST(Retype, PassesALoop) {
  expectCarried(R"(
func.func @f(%n: index, %v: tensor<Nxf32>) -> tensor<Nxf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%x = %v) -> (tensor<Nxf32>) {
    %y = arith.negf %x : tensor<Nxf32>
    scf.yield %y : tensor<Nxf32>
  }
  return %r : tensor<Nxf32>
})");
}

TEST(Retype, PassesABranch) {
  expectCarried(R"(
func.func @f(%a: tensor<3xf32>, %v: tensor<Nxf32>) -> tensor<Nxf32> {
  cf.br ^next(%a, %v : tensor<3xf32>, tensor<Nxf32>)
^next(%x: tensor<3xf32>, %y: tensor<Nxf32>):
  return %y : tensor<Nxf32>
})");
}

TEST(Retype, ChangesBothTypesOfAConstant) {
  expectCarried(R"(
%v = "tosa.const"() <{values = dense<1.0> : tensor<Nxf32>}> : () -> tensor<Nxf32>
)");
}

TEST(Retype, ReachesAnOpOfAnUnknownDialect) {
  expectCarried(R"(
func.func @f(%v: tensor<Nxf32>) {
  ours.consume %v : tensor<Nxf32>
  return
})");
}

TEST(Removal, KeepsCommentsAndLineEnds) {
  EXPECT_EQ(bypassed("%a = arith.constant 1.0 : f32\r\n"
                     "// above\r\n"
                     "%v = arith.negf %a : f32\r\n"
                     "%b = arith.addf %v, %v#0 : f32\r\n"),
            "%a = arith.constant 1.0 : f32\r\n"
            "// above\r\n"
            "%b = arith.addf %a, %a : f32\r\n");
  EXPECT_EQ(bypassed("%a = arith.constant 1.0 : f32\n"
                     "  %v = arith.negf %a : f32 // beside\n"),
            "%a = arith.constant 1.0 : f32\n"
            "  // beside\n");
}

} // namespace
} // namespace mlird
