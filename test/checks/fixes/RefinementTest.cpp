#include "checks/Document.h"

#include <gtest/gtest.h>

namespace mlird {
namespace {

/// Whether `%y`, which is always 4 long, is offered that type.
bool isRefinable(const std::string &user) {
  Document document(R"(func.func @f(%other: tensor<5xf32>) {
  %four = stablehlo.constant dense<4> : tensor<1xi32>
  %y = stablehlo.dynamic_iota %four, dim = 0 : (tensor<1xi32>) -> tensor<?xf32>
  %z = )" + user + "\n  return\n}\n");
  Diagnostic hint = document.report().diagnostics.at(0);
  EXPECT_EQ(hint.rule, "refinable-type");
  return !hint.fixes.empty();
}

TEST(Refinement, StopsAtAnOpThatCannotBeTried) {
  EXPECT_TRUE(isRefinable("stablehlo.abs %y : tensor<?xf32>"));
  EXPECT_FALSE(isRefinable("foo.same %y : tensor<?xf32>"));
  EXPECT_FALSE(
      isRefinable(R"("foo.same"(%y) : (tensor<?xf32>) -> tensor<?xf32>)"));
  EXPECT_FALSE(isRefinable("stablehlo.add %y, %other : (tensor<?xf32>, "
                           "tensor<5xf32>) -> tensor<5xf32>"));
}

} // namespace
} // namespace mlird
