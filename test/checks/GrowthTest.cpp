// Half-typed and generated files must take work in proportion to their size.
// Work is counted in the steps that the checker announces to its `Watch`.

#include "checks/Document.h"
#include "checks/FixRounds.h"

#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

namespace mlird {
namespace {

struct StepCounter : Watch {
  StringRef enter(uint64_t /*step*/) override {
    ++steps;
    return {};
  }
  void leave() override {}

  size_t steps = 0;
};

/// A text of `start`, many copies of `line`, and `end`.
struct Pattern {
  std::string start;
  /// `{0}` is the copy's number, and `{1}` the next.
  const char *line;
  std::string end;

  std::string text(int copies) const {
    std::string text = start;
    for (int copy = 0; copy < copies; ++copy)
      text += llvm::formatv(/*Validate=*/false, line, copy, copy + 1);
    return text + end;
  }
};

/// Four times the text may take six times the steps. Quadratic work takes 16.
void expectProportion(const Pattern &pattern, int copies,
                      function_ref<void(Document &)> work) {
  auto stepsFor = [&](int count) {
    StepCounter counter;
    Document document(pattern.text(count), {.watch = &counter});
    work(document);
    return counter.steps;
  };
  size_t few = stepsFor(copies);
  EXPECT_GT(few, 0U);
  EXPECT_LE(stepsFor(4 * copies), 6 * few) << pattern.line;
}

/// An edit to a branch has each use across blocks checked again.
const Pattern missingLabels = {
    "func.func @f(%x: f32) {\n",
    "  cf.br ^c{0}\n^b{0}:\n  %v{0} = math.exp %x : f32\n", "  return\n}\n"};

TEST(Growth, FixesThatReachFarAreTriedForFewDiagnostics) {
  for (const Pattern &pattern :
       {missingLabels, Pattern{"", "func.func private @f()\n", ""}})
    expectProportion(pattern, 140,
                     [](Document &document) { document.report(); });
}

TEST(Growth, TheEditorGetsAFixThatTheFullReportLeftOut) {
  Document document(missingLabels.text(150));
  Diagnostic last = document.report().diagnostics.back();
  EXPECT_TRUE(last.fixes.empty());
  EXPECT_FALSE(
      document.report({.within = last.range}).diagnostics.back().fixes.empty());
}

TEST(Growth, AChainOfStaleTypesIsFixedInFewPasses) {
  Pattern chain = {"func.func @f(%v0: tensor<2x3xf32>) {\n",
                   "  %v{1} = tosa.transpose %v{0} {{perms = array<i32: 1, 0>} "
                   ": (tensor<2x3xf32>) -> tensor<2x3xf32>\n",
                   "  return\n}\n"};
  expectProportion(chain, 30, [](Document &document) {
    EXPECT_GT(fixInRounds(document, {.unsafe = true}).count, 0U);
  });
}

/// Each function calls the next twice.
const Pattern callChain = {
    "",
    "func.func private @f{0}(%x: tensor<?xf32>) -> tensor<?xf32> {{\n"
    "  %a = call @f{1}(%x) : (tensor<?xf32>) -> tensor<?xf32>\n"
    "  %b = call @f{1}(%a) : (tensor<?xf32>) -> tensor<?xf32>\n"
    "  return %b : tensor<?xf32>\n}\n",
    ""};

std::string lastOfChain(int number, StringRef statement) {
  return llvm::formatv("func.func private @f{0}(%x: tensor<?xf32>) -> "
                       "tensor<?xf32> {{\n  %y = {1}\n"
                       "  return %y : tensor<?xf32>\n}\n",
                       number, statement);
}

TEST(Growth, FactsPassThroughDeepAndRecursiveCalls) {
  for (StringRef last : {"math.exp %x : tensor<?xf32>",
                         "call @f0(%x) : (tensor<?xf32>) -> tensor<?xf32>"}) {
    auto stepsFor = [&](int depth) {
      StepCounter counter;
      Document document(callChain.text(depth) + lastOfChain(depth, last),
                        {.watch = &counter});
      EXPECT_TRUE(document.report().diagnostics.empty());
      return counter.steps;
    };
    EXPECT_LE(stepsFor(200), 6 * stepsFor(50)) << last.str();
  }
}

TEST(Growth, AnEditStopsWhereASummaryStaysTheSame) {
  auto stepsFor = [](int depth) {
    std::string text = callChain.text(depth) +
                       lastOfChain(depth, "math.exp %x : tensor<?xf32>");
    StepCounter counter;
    Document document(text, {.watch = &counter});
    document.report();
    counter.steps = 0;
    auto place = static_cast<uint32_t>(text.find("exp"));
    document.edit({place, place + 3}, "sin");
    document.report();
    return counter.steps;
  };
  EXPECT_EQ(stepsFor(100), stepsFor(10));
}

} // namespace
} // namespace mlird
