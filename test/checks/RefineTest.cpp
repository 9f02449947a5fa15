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

TEST(Refine, ABatchThatWasDroppedAroundAProductIsSplitOffAgain) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«1|3»x2x5x6xf32>) -> tensor<«1|3»x2x5x5xf32> {
  %q = stablehlo.reshape %x : (tensor<«1|3»x2x5x6xf32>) -> tensor<«2|6»x5x6xf32>
  %s = stablehlo.dot_general %q, %q, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<«2|6»x5x6xf32>, tensor<«2|6»x5x6xf32>) -> tensor<«2|6»x5x5xf32>
  %y = stablehlo.«broadcast_in_dim %s, dims = [1, 2, 3]|reshape %s» : (tensor<«2|6»x5x5xf32>) -> tensor<«1|3»x2x5x5xf32>
  return %y : tensor<«1|3»x2x5x5xf32>
})",
                            {"0=3x2x5x6"}),
              IsEmpty());
}

TEST(Refine, WarnsWhereTheItemsOfAFormerBatchOfOneAreMixed) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«1|3»x5x6xf32>, %zero: tensor<f32>) {
  %q = stablehlo.reshape %x : (tensor<«1|3»x5x6xf32>) -> tensor<«5|15»x6xf32>
  %s = stablehlo.dot_general %q, %q, contracting_dims = [1] x [1] : (tensor<«5|15»x6xf32>, tensor<«5|15»x6xf32>) -> tensor<«5x5|15x15»xf32>
  %rows = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0, 2] : (tensor<«1|3»x5x6xf32>, tensor<f32>) -> tensor<5xf32>
  %loss = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<«1|3»x5x6xf32>, tensor<f32>) -> tensor<f32>
  return
})",
                            {"0=3x5x6"}),
              ElementsAre(StartsWith("refine-guess at stablehlo.dot_general"),
                          StartsWith("refine-guess at stablehlo.reduce")));
}

TEST(Refine, WhatIsComputedFromPositionsGrowsInsteadOfBeingRepeated) {
  expectRefined(R"(
func.func @main(%x: tensor<«1|4»x6xf32>) {
  %row = stablehlo.iota dim = 0 : tensor<«1|4»x6xf32>
  %wave = stablehlo.sine %row : tensor<«1|4»x6xf32>
  %y = stablehlo.add %x, %wave : tensor<«1|4»x6xf32>
  return
})",
                {"0=4x6"});
}

TEST(Refine, TheGradientOfAMeanDividesByTheNewCount) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«1|4»x6xf32>) {
  %seed = stablehlo.constant dense<1.0> : tensor<f32>
  %count = stablehlo.constant dense<«6.0|2.400000e+01»> : tensor<f32>
  %share = stablehlo.divide %seed, %count : tensor<f32>
  %shares = stablehlo.broadcast_in_dim %share, dims = [] : (tensor<f32>) -> tensor<«1|4»x6xf32>
  %y = stablehlo.multiply %x, %shares : tensor<«1|4»x6xf32>
  return
})",
                            {"0=4x6"}),
              IsEmpty());
}

TEST(Refine, WarnsOfADivisorThatMayIncludeABatchOfOne) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«1|4»x6xf32>) {
  %six = stablehlo.constant dense<6.0> : tensor<«1|4»x6xf32>
  %count = stablehlo.constant dense<6.00> : tensor<«1|4»x6xf32>
  %low = stablehlo.minimum %x, %six : tensor<«1|4»x6xf32>
  %y = stablehlo.divide %low, %count : tensor<«1|4»x6xf32>
  return
})",
                            {"0=4x6"}),
              ElementsAre(StartsWith("derived-constant at dense<6.00>")));
}

TEST(Refine, WarnsOfRootsBoundsAndShortLists) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«10|14»xf32>) -> (tensor<«10|14»xf32>, tensor<2xi32>) {
  %root = stablehlo.constant dense<3.1622777> : tensor<f32>
  %edge = stablehlo.constant dense<9.5> : tensor<f32>
  %last = stablehlo.constant dense<[9, 2]> : tensor<2xi32>
  %nine = stablehlo.constant dense<9.0> : tensor<«10|14»xf32>
  %a = stablehlo.clamp %root, %x, %edge : (tensor<f32>, tensor<«10|14»xf32>, tensor<f32>) -> tensor<«10|14»xf32>
  %b = stablehlo.add %a, %nine : tensor<«10|14»xf32>
  return %b, %last : tensor<«10|14»xf32>, tensor<2xi32>
})",
                            {"0=14"}),
              ElementsAre(HasSubstr("is the square root of 10"),
                          HasSubstr("is 0.5 less than 10"),
                          HasSubstr("holds 1 less than 10")));
}

TEST(Refine, WarnsOfAnUnrolledLoopAndOfASizeThatNothingTies) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«2|5»xf32>) {
  %a = stablehlo.slice %x [0:1] : (tensor<«2|5»xf32>) -> tensor<1xf32>
  %b = stablehlo.slice %x [«1:2|4:5»] : (tensor<«2|5»xf32>) -> tensor<1xf32>
  %rows = stablehlo.iota dim = 0 : tensor<2xi32>
  return
})",
                            {"0=5"}),
              ElementsAre(HasSubstr("unrolled loop"),
                          HasSubstr("keeps its size of 2")));
}

TEST(Refine, WarnsOfAResultThatTheBatchDoesNotReach) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«1|4»x6xf32>) -> tensor<1x9xf32> {
  %cache = stablehlo.constant dense<0.0> : tensor<1x9xf32>
  return %cache : tensor<1x9xf32>
})",
                            {"0=4x6"}),
              ElementsAre(HasSubstr("result 0 keeps its leading size of 1")));
}

TEST(Refine, APadKeepsItsAmountsAndWarnsIfItMayFillUp) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«10|14»xf32>, %zero: tensor<f32>) {
  %ones = stablehlo.constant dense<1.0> : tensor<«9|13»xf32>
  %mask = stablehlo.pad %ones, %zero, low = [0], high = [1], interior = [0] : (tensor<«9|13»xf32>, tensor<f32>) -> tensor<«10|14»xf32>
  %y = stablehlo.multiply %x, %mask : tensor<«10|14»xf32>
  %full = stablehlo.pad %y, %zero, low = [0], high = [22], interior = [0] : (tensor<«10|14»xf32>, tensor<f32>) -> tensor<«32|36»xf32>
  return
})",
                            {"0=14"}),
              ElementsAre(HasSubstr("gives 36 instead of 32")));
}

TEST(Refine, ASliceThatDropsADimensionStillTakesItsLastItem) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«1x7|4x9»x8xf32>) {
  %last = tensor.extract_slice %x[0, «6|8», 0] [1, 1, 8] [1, 1, 1] : tensor<«1x7|4x9»x8xf32> to tensor<8xf32>
  return
})",
                            {"0=4x9x8"}),
              ElementsAre(HasSubstr("takes only its first item")));
}

TEST(Refine, ARollIsNoSplitIntoQuarters) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«8|12»xf32>) {
  %end = stablehlo.slice %x [«6:8|10:12»] : (tensor<«8|12»xf32>) -> tensor<2xf32>
  %rest = stablehlo.slice %x [0:«6|10»] : (tensor<«8|12»xf32>) -> tensor<«6|10»xf32>
  return
})",
                            {"0=12"}),
              IsEmpty());
}

TEST(Refine, ALinalgMapIndexesWhatGrowsByItsLoopAndTheRestByZero) {
  expectRefined(R"(
#all = affine_map<(d0, d1) -> (d0, d1)>
#first = affine_map<(d0, d1) -> (0, d1)>
func.func @main(%x: tensor<«1|4»x8xf32>, %bias: tensor<1x8xf32>) {
  %blank = tensor.empty() : tensor<«1|4»x8xf32>
  %y = linalg.generic {indexing_maps = [«#first, #all|affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (0, d1)>», #all], iterator_types = ["parallel", "parallel"]}
      ins(%x, %bias : tensor<«1|4»x8xf32>, tensor<1x8xf32>) outs(%blank : tensor<«1|4»x8xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %sum = arith.addf %a, %b : f32
    linalg.yield %sum : f32
  } -> tensor<«1|4»x8xf32>
  return
})",
                {"0=4x8"});
}

TEST(Refine, AnEmbeddingLooksABatchUpAsOneRow) {
  expectRefined(R"(
func.func @main(%table: tensor<1x50x8xf32>, %ids: tensor<«1|4»x5xi32>) -> tensor<«1|4»x5x8xf32> {
  «%y = tosa.gather %table, %ids : (tensor<1x50x8xf32>, tensor<1x5xi32>) -> tensor<1x5x8xf32>|%y_indices_shape = tosa.const_shape {values = dense<[1, 20]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %y_indices = tosa.reshape %ids, %y_indices_shape : (tensor<4x5xi32>, !tosa.shape<2>) -> tensor<1x20xi32>
  %y_rows = tosa.gather %table, %y_indices : (tensor<1x50x8xf32>, tensor<1x20xi32>) -> tensor<1x20x8xf32>
  %y_shape = tosa.const_shape {values = dense<[4, 5, 8]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %y = tosa.reshape %y_rows, %y_shape : (tensor<1x20x8xf32>, !tosa.shape<3>) -> tensor<4x5x8xf32>»
  return %y : tensor<«1|4»x5x8xf32>
})",
                {"1=4x5"});
}

TEST(Refine, ATableOfPositionsCountsOn) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<1x«3|5»xi32>) {
  %places = "tosa.const"() <{values = dense<[[0, 1, 2«|, 3, 4»]]> : tensor<1x«3|5»xi32>}> : () -> tensor<1x«3|5»xi32>
  %y = tosa.add %x, %places : (tensor<1x«3|5»xi32>, tensor<1x«3|5»xi32>) -> tensor<1x«3|5»xi32>
  return
})",
                            {"0=1x5"}),
              ElementsAre(HasSubstr("this constant counts")));
}

TEST(Refine, EachMemberOfATupleFollowsItsOwnValue) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: tensor<«2|4»xf32>, %w: tensor<2xf32>) -> tuple<tensor<2xf32>, tensor<«2|4»xf32>> {
  %pair = stablehlo.tuple %x, %w : tuple<tensor<«2|4»xf32>, tensor<2xf32>>
  %first = stablehlo.get_tuple_element %pair[0] : (tuple<tensor<«2|4»xf32>, tensor<2xf32>>) -> tensor<«2|4»xf32>
  %swapped = stablehlo.tuple %w, %first : tuple<tensor<2xf32>, tensor<«2|4»xf32>>
  return %swapped : tuple<tensor<2xf32>, tensor<«2|4»xf32>>
})",
                            {"0=4"}),
              IsEmpty());
}

TEST(Refine, TheStridesOfAViewFollowItsBuffer) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: memref<«6x8|7x12»xf32, strided<[«8|12», 1], offset: 2>>) {
  %row = memref.subview %x[«5|6», 0] [1, «8|12»] [1, 1] : memref<«6x8|7x12»xf32, strided<[«8|12», 1], offset: 2>> to memref<«8|12»xf32, strided<[1], offset: «42|74»>>
  %turned = memref.transpose %x (i, j) -> (j, i) : memref<«6x8|7x12»xf32, strided<[«8|12», 1], offset: 2>> to memref<«8x6|12x7»xf32, strided<[1, «8|12»], offset: 2>>
  %flat = memref.collapse_shape %x [[0, 1]] : memref<«6x8|7x12»xf32, strided<[«8|12», 1], offset: 2>> into memref<«48|84»xf32, strided<[1], offset: 2>>
  %rows = memref.expand_shape %flat [[0, 1]] output_shape [«6, 8|7, 12»] : memref<«48|84»xf32, strided<[1], offset: 2>> into memref<«6x8|7x12»xf32, strided<[«8|12», 1], offset: 2>>
  return
})",
                            {"0=7x12"}),
              IsEmpty());
}

TEST(Refine, ALoopOverABufferGetsItsLengthOrAWarning) {
  EXPECT_THAT(expectRefined(R"(
func.func @main(%x: memref<«6|9»xf32>, %value: f32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %length = arith.constant «6|9» : index
  scf.for %i = %zero to %length step %one {
    memref.store %value, %x[%i] : memref<«6|9»xf32>
  }
  affine.for %i = 0 to 6 {
    affine.store %value, %x[%i] : memref<«6|9»xf32>
  }
  return
})",
                            {"0=9"}),
              ElementsAre(StartsWith("refine-guess at affine.store")));
}

} // namespace
} // namespace mlird
