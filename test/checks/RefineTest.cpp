// Each model is written once, with `«old|new»` wherever refining changes it.

#include "checks/Refine.h"
#include "checks/Document.h"
#include "checks/syntax/Outline.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

namespace mlird {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string version(StringRef model, bool isNew) {
  std::string text;
  while (!model.empty()) {
    auto [before, marked] = model.split("«");
    auto [choice, rest] = marked.split("»");
    text += before;
    text += isNew ? choice.split('|').second : choice.split('|').first;
    model = rest;
  }
  return text;
}

struct Refined {
  /// Empty if it was refused.
  std::string text;
  /// Each as `rule at text: message`.
  std::vector<std::string> findings;
};

Refined refineText(const std::string &text, ArrayRef<StringRef> arguments) {
  RefineRequest request;
  for (StringRef argument : arguments)
    request.arguments.push_back(llvm::cantFail(parseArgumentSizes(argument)));
  Document document(text);
  RefineOutcome outcome = llvm::cantFail(refine(document, {}, request));
  Refined refined{outcome.edits ? applyEdits(text, *outcome.edits) : ""};
  for (const Diagnostic &found : outcome.report.diagnostics)
    refined.findings.push_back(found.rule + " at " +
                               document.outline().text(found.range) + ": " +
                               found.message);
  return refined;
}

/// Returns the warnings.
std::vector<std::string> expectRefined(StringRef model,
                                       ArrayRef<StringRef> arguments) {
  Refined refined = refineText(version(model, false), arguments);
  EXPECT_EQ(refined.text, version(model, true))
      << llvm::join(refined.findings, "\n");
  return refined.findings;
}

constexpr StringLiteral heads = R"(
func.func @main(%x: tensor<«4|6»x«3|5»x8xf32>, %bias: tensor<8xf32>) -> tensor<«4|6»x4x«3|5»x2xf32> {
  %b = stablehlo.broadcast_in_dim %bias, dims = [2] : (tensor<8xf32>) -> tensor<«4|6»x«3|5»x8xf32>
  %sum = stablehlo.add %x, %b : tensor<«4|6»x«3|5»x8xf32>
  %split = stablehlo.reshape %sum : (tensor<«4|6»x«3|5»x8xf32>) -> tensor<«4|6»x«3|5»x4x2xf32>
  %moved = stablehlo.transpose %split, dims = [0, 2, 1, 3] : (tensor<«4|6»x«3|5»x4x2xf32>) -> tensor<«4|6»x4x«3|5»x2xf32>
  %merged = stablehlo.reshape %moved : (tensor<«4|6»x4x«3|5»x2xf32>) -> tensor<«16|24»x«3|5»x2xf32>
  %soft = call @tanh(%merged) : (tensor<«16|24»x«3|5»x2xf32>) -> tensor<«16|24»x«3|5»x2xf32>
  %out = stablehlo.reshape %soft : (tensor<«16|24»x«3|5»x2xf32>) -> tensor<«4|6»x4x«3|5»x2xf32>
  return %out : tensor<«4|6»x4x«3|5»x2xf32>
}
func.func private @tanh(%v: tensor<«16|24»x«3|5»x2xf32>) -> tensor<«16|24»x«3|5»x2xf32> {
  %out = stablehlo.tanh %v : tensor<«16|24»x«3|5»x2xf32>
  return %out : tensor<«16|24»x«3|5»x2xf32>
})";

TEST(Refine, ABatchMayEqualTheNumberOfHeads) {
  EXPECT_THAT(expectRefined(heads, {"%x=6x5x8"}), IsEmpty());
}

TEST(Refine, ReportsTheFirstOpThatFails) {
  Refined refined = refineText(version(heads, false), {"0=4x3x12"});
  EXPECT_EQ(refined.text, "");
  EXPECT_THAT(
      refined.findings,
      ElementsAre("cannot-refine at %b: with the new sizes, dimension 2 of %x "
                  "is 12, but must equal dimension 2 of %b, which is 8"));
}

TEST(Refine, TheQuickFixComesBeforeTheOneThatUndoesTheEdit) {
  std::string text = version(heads, false);
  text.replace(text.find("4x3x8"), 3, "6x5");
  Report report = Document(text).report();
  ASSERT_EQ(report.diagnostics.size(), 1U);
  const Fix *fix = report.diagnostics.front().preferredFix();
  ASSERT_TRUE(fix);
  EXPECT_EQ(applyEdits(text, fix->edits), version(heads, true));
}

TEST(Refine, CopiesACalleeThatIsNeededAtTwoShapes) {
  expectRefined(R"(
func.func @main(%x: tensor<4xf32>, %y: tensor<«4|9»xf32>) {
  %a = call @exp(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %b = call @exp«|_1»(%y) : (tensor<«4|9»xf32>) -> tensor<«4|9»xf32>
  return
}
func.func private @exp(%v: tensor<4xf32>) -> tensor<4xf32> {
  %e = math.exp %v : tensor<4xf32>
  return %e : tensor<4xf32>
}«|
func.func private @exp_1(%v: tensor<9xf32>) -> tensor<9xf32> {
  %e = math.exp %v : tensor<9xf32>
  return %e : tensor<9xf32>
}»)",
                {"1=9"});
}

TEST(Refine, SlicesAndSamePaddingFollow) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<2x«8|11»x3xf32>, %w: tensor<3x3x3xf32>, %table: tensor<32x3xf32>) {
  %places = stablehlo.slice %table [0:«8|11», 0:3] : (tensor<32x3xf32>) -> tensor<«8|11»x3xf32>
  %wide = stablehlo.broadcast_in_dim %places, dims = [1, 2] : (tensor<«8|11»x3xf32>) -> tensor<2x«8|11»x3xf32>
  %sum = stablehlo.add %x, %wide : tensor<2x«8|11»x3xf32>
  %last = stablehlo.slice %sum [0:2, «7:8|10:11», 0:3] : (tensor<2x«8|11»x3xf32>) -> tensor<2x1x3xf32>
  %tail = stablehlo.slice %sum [0:2, 1:«8|11», 0:3] : (tensor<2x«8|11»x3xf32>) -> tensor<2x«7|10»x3xf32>
  %y = stablehlo.convolution(%sum, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[«0|1», 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x«8|11»x3xf32>, tensor<3x3x3xf32>) -> tensor<2x«4|6»x3xf32>
  return
})",
                            {"0=2x11x3"}),
              IsEmpty());
}

TEST(Refine, ALoopOverADimensionGetsItsLength) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«7|9»xf32>) -> tensor<«7|9»xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %steps = stablehlo.constant dense<«7|9»> : tensor<i32>
  %blank = stablehlo.constant dense<0.0> : tensor<«7|9»xf32>
  %r:2 = stablehlo.while(%i = %zero, %out = %blank) : tensor<i32>, tensor<«7|9»xf32>
  cond {
    %more = stablehlo.compare LT, %i, %steps, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %item = stablehlo.dynamic_slice %x, %i, sizes = [1] : (tensor<«7|9»xf32>, tensor<i32>) -> tensor<1xf32>
    %new = stablehlo.dynamic_update_slice %out, %item, %i : (tensor<«7|9»xf32>, tensor<1xf32>, tensor<i32>) -> tensor<«7|9»xf32>
    %next = stablehlo.add %i, %one : tensor<i32>
    stablehlo.return %next, %new : tensor<i32>, tensor<«7|9»xf32>
  }
  return %r#1 : tensor<«7|9»xf32>
})",
                            {"0=9"}),
              IsEmpty());
}

TEST(Refine, ABatchOfOneGrows) {
  expectRefined(R"(
func.func @main(%x: tensor<«1|4»x6xf32>, %bias: tensor<1x6xf32>) {
  «|%bias_broadcast = stablehlo.broadcast_in_dim %bias, dims = [0, 1] : (tensor<1x6xf32>) -> tensor<4x6xf32>
  »%y = stablehlo.add %x, %bias«|_broadcast» : tensor<«1|4»x6xf32>
  return
})",
                {"0=4x6"});
  expectRefined(R"(
func.func @main(%x: tensor<«1|4»x6xf32>, %w: tensor<1x6x5xf32>, %bias: tensor<5xf32>, %zp: tensor<1xf32>) {
  %rows = tosa.const_shape {values = dense<[1, «1|4», 6]> : tensor<3xindex>} : () -> !tosa.shape<3>
  «|%flat_1 = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  »%flat = tosa.const_shape {values = dense<[1, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a = tosa.reshape %x, %rows : (tensor<«1|4»x6xf32>, !tosa.shape<3>) -> tensor<1x«1|4»x6xf32>
  %b = tosa.matmul %a, %w, %zp, %zp : (tensor<1x«1|4»x6xf32>, tensor<1x6x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x«1|4»x5xf32>
  %c = tosa.reshape %b, %flat«|_1» : (tensor<1x«1|4»x5xf32>, !tosa.shape<2>) -> tensor<«1|4»x5xf32>
  %d = tosa.reshape %bias, %flat : (tensor<5xf32>, !tosa.shape<2>) -> tensor<1x5xf32>
  %e = tosa.add %c, %d : (tensor<«1|4»x5xf32>, tensor<1x5xf32>) -> tensor<«1|4»x5xf32>
  return
})",
                {"0=4x6"});
}

constexpr StringLiteral mean = R"(
func.func @main(%x: tensor<«7x7|5x5»xf32>, %shift: tensor<1xi8>) -> tensor<1x1xf32> {
  %scale = "tosa.const"() <{values = dense<«0.0204081628|4.000000e-02»> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %rows = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<«7x7|5x5»xf32>) -> tensor<1x«7|5»xf32>
  %all = tosa.reduce_sum %rows {axis = 1 : i32} : (tensor<1x«7|5»xf32>) -> tensor<1x1xf32>
  %mean = tosa.mul %all, %scale, %shift : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<1x1xf32>
  return %mean : tensor<1x1xf32>
})";

TEST(Refine, AMeanDividesByTheNewCount) {
  EXPECT_THAT(expectRefined(mean, {"0=5x5"}), IsEmpty());
}

TEST(Refine, EveryFixThatCarriesATypeUpdatesAMean) {
  std::string text = version(mean, false);
  text.replace(text.find("7x7"), 3, "5x5");
  Report report =
      Document(text + "\n\"acme.export\"() {f = @main} : () -> ()").report();
  const std::vector<Fix> &fixes = report.diagnostics.front().fixes;
  auto carried = llvm::find_if(fixes, [](const Fix &fix) {
    return fix.title == "use %x as tensor<5x5xf32>";
  });
  ASSERT_NE(carried, fixes.end());
  EXPECT_EQ(applyEdits(text, carried->edits), version(mean, true));
}

TEST(Refine, WarnsOfOtherConstantsAndOfGuesses) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«14|18»xf32>) {
  %length = stablehlo.constant dense<14.0> : tensor<«14|18»xf32>
  %y = stablehlo.multiply %x, %length : tensor<«14|18»xf32>
  %half = stablehlo.slice %y [0:«7|9»] : (tensor<«14|18»xf32>) -> tensor<«7|9»xf32>
  return
})",
                            {"0=18"}),
              ElementsAre(StartsWith("derived-constant at dense<14.0>"),
                          StartsWith("refine-guess at stablehlo.slice")));
}

TEST(Refine, LinalgFollowsItsMaps) {
  expectRefined(R"(
func.func @main(%x: tensor<«2x10|3x16»x3xf32>, %w: tensor<4x3x5xf32>) -> tensor<«8|21»x5xf32> {
  %blank = tensor.empty() : tensor<«2x4|3x7»x5xf32>
  %y = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%x, %w : tensor<«2x10|3x16»x3xf32>, tensor<4x3x5xf32>) outs(%blank : tensor<«2x4|3x7»x5xf32>) -> tensor<«2x4|3x7»x5xf32>
  %flat = tensor.collapse_shape %y [[0, 1], [2]] : tensor<«2x4|3x7»x5xf32> into tensor<«8|21»x5xf32>
  %back = tensor.expand_shape %flat [[0, 1], [2]] output_shape [«2, 4|3, 7», 5] : tensor<«8|21»x5xf32> into tensor<«2x4|3x7»x5xf32>
  return %flat : tensor<«8|21»x5xf32>
})",
                {"0=3x16x3"});
}

TEST(Refine, SizeOperandsGiveWayToNumbers) {
  expectRefined(R"(
func.func @main(%x: tensor<«?|6»x4xf32>) -> tensor<«?|5»x4xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %n = tensor.dim %x, %zero : tensor<«?|6»x4xf32>
  %m = arith.subi %n, %one : index
  %tail = tensor.extract_slice %x[1, 0] [«%m|5», 4] [1, 1] : tensor<«?|6»x4xf32> to tensor<«?|5»x4xf32>
  %blank = tensor.empty(«%m|») : tensor<«?|5»x4xf32>
  %y = linalg.exp ins(%tail : tensor<«?|5»x4xf32>) outs(%blank : tensor<«?|5»x4xf32>) -> tensor<«?|5»x4xf32>
  return %y : tensor<«?|5»x4xf32>
})",
                {"0=6x4"});
}

TEST(Refine, ADynamicModelIsEvaluatedWithItsAssertions) {
  constexpr StringLiteral pairs = R"(
func.func @main(%x: tensor<«?|8»xf32>) -> tensor<«?|4»x2xf32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %two = stablehlo.constant dense<2> : tensor<i32>
  %n = stablehlo.get_dimension_size %x, dim = 0 : (tensor<«?|8»xf32>) -> tensor<i32>
  %left = stablehlo.remainder %n, %two : tensor<i32>
  %even = stablehlo.compare EQ, %left, %zero, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.custom_call @shape_assertion(%even, %n) {error_message = "{0} is odd"} : (tensor<i1>, tensor<i32>) -> ()
  %half = stablehlo.divide %n, %two : tensor<i32>
  %rows = stablehlo.reshape %half : (tensor<i32>) -> tensor<1xi32>
  %width = stablehlo.constant dense<2> : tensor<1xi32>
  %dims = stablehlo.concatenate %rows, %width, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %y = stablehlo.dynamic_reshape %x, %dims : (tensor<«?|8»xf32>, tensor<2xi32>) -> tensor<«?|4»x2xf32>
  return %y : tensor<«?|4»x2xf32>
})";
  expectRefined(pairs, {"0=8"});
  EXPECT_THAT(refineText(version(pairs, false), {"0=7"}).findings,
              ElementsAre(HasSubstr("this assertion fails: 7 is odd")));
}

} // namespace
} // namespace mlird
