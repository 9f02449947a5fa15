#include "checks/Document.h"
#include "checks/FixRounds.h"
#include "checks/syntax/Outline.h"

#include <gtest/gtest.h>

namespace mlird {
namespace {

/// The body of a function of `%x` and `%p`, after all safe fixes.
std::string upgraded(StringRef body, StringRef lineBreak = "\n") {
  std::string head =
      ("func.func @f(%x: tensor<4xf32>, %p: tensor<1xf32>) {" + lineBreak)
          .str();
  std::string tail = (lineBreak + "return }").str();
  Document document(head + body.str() + tail);
  FixOutcome outcome = fixInRounds(document, {false, "outdated-"});
  for (const Diagnostic &left : outcome.remaining.diagnostics)
    EXPECT_EQ(left.severity, Severity::Hint) << left.message;
  std::string text = document.outline().text();
  return StringRef(text).drop_front(head.size()).drop_back(tail.size()).str();
}

TEST(UpgradeEdits, KeepsACommentWithItsOp) {
  EXPECT_EQ(
      upgraded(
          R"(  %a = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32> // Of %a.
  // Of %b,
  // in two lines.
  %b = tosa.tile %a {multiples = array<i64: 2>} : (tensor<4xf32>) -> tensor<8xf32> // Twice.)"),
      R"(  %a = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32> // Of %a.
  %b_multiples = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  // Of %b,
  // in two lines.
  %b = tosa.tile %a, %b_multiples : (tensor<4xf32>, !tosa.shape<1>) -> tensor<8xf32> // Twice.)");
}

TEST(UpgradeEdits, KeepsCommentsAmongTheAttributes) {
  EXPECT_EQ(
      upgraded(R"(  %b = tosa.clamp %x {min_fp = 0.0 : f32, // ReLU
    min_int = 0 : i64, max_int = 6 : i64, // six
    max_fp = 6.0 : f32, tag} : (tensor<4xf32>) -> tensor<4xf32> loc("relu"))"),
      R"(  %b = tosa.clamp %x {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32, // ReLU
     // six
    tag = unit} : (tensor<4xf32>) -> tensor<4xf32> loc("relu"))");
}

TEST(UpgradeEdits, FollowsTheLineEndsTheIndentAndTheForm) {
  EXPECT_EQ(
      upgraded(
          "\t%0 = \"tosa.sub\"(%x, %p) : (tensor<4xf32>, tensor<1xf32>) -> "
          "tensor<4xf32>\r\n"
          "\t%1 = \"tosa.tile\"(%0) <{multiples = array<i64: 2>}> : "
          "(tensor<4xf32>) -> tensor<8xf32>",
          "\r\n"),
      "\t%0 = \"tosa.sub\"(%x, %p) : (tensor<4xf32>, tensor<1xf32>) -> "
      "tensor<4xf32>\r\n"
      "\t%multiples_1 = \"tosa.const_shape\"() <{values = dense<2> : "
      "tensor<1xindex>}> : () -> !tosa.shape<1>\r\n"
      "\t%1 = \"tosa.tile\"(%0, %multiples_1) : (tensor<4xf32>, "
      "!tosa.shape<1>) -> tensor<8xf32>");
}

TEST(UpgradeEdits, NamesTheConstantsOfUnnamedResultsApart) {
  std::string op = "tosa.negate %x : (tensor<4xf32>) -> tensor<4xf32>\n";
  EXPECT_EQ(StringRef(upgraded(op + op)).count("tosa.const"), 4U);
}

TEST(UpgradeEdits, IsUnsafeWhereTheStrideMustDivideAnUnknownSize) {
  auto isSafe = [](const std::string &image) {
    Document document(
        "func.func @f(%x: " + image +
        ") {\n"
        "  %y = tosa.avg_pool2d %x {acc_type = f32, kernel = array<i64: 2, 2>, "
        "pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (" +
        image + ") -> tensor<?x4x4x1xf32>\n  return\n}");
    return document.report().diagnostics.at(0).fixes.at(0).safe;
  };
  EXPECT_TRUE(isSafe("tensor<?x8x8x1xf32>"));
  EXPECT_FALSE(isSafe("tensor<?x?x8x1xf32>"));
}

} // namespace
} // namespace mlird
