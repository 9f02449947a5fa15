#include "checks/Document.h"
#include "checks/engine/Analysis.h"
#include "checks/ir/Piece.h"

#include <gmock/gmock.h>

namespace mlird {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> rulesOf(const Report &report) {
  std::vector<std::string> rules;
  rules.reserve(report.diagnostics.size());
  for (const Diagnostic &diagnostic : report.diagnostics)
    rules.push_back(diagnostic.rule);
  return rules;
}

std::vector<std::string> check(StringRef text) {
  return rulesOf(Document(text).report());
}

/// One function in which each op uses the one before.
std::string chain(int ops) {
  std::string text = "func.func @f(%v0: f32) -> f32 {\n";
  for (int op = 1; op <= ops; ++op)
    text += llvm::formatv("  %v{0} = math.exp %v{1} : f32\n", op, op - 1);
  return text + llvm::formatv("  return %v{0} : f32\n}\n", ops).str();
}

std::string weights(const std::string &digits, StringRef type) {
  return "%w = arith.constant dense<\"0x" + digits + "\"> : " + type.str();
}

Range rangeOf(StringRef text, StringRef wanted) {
  auto begin = static_cast<uint32_t>(text.find(wanted));
  return {begin, begin + static_cast<uint32_t>(wanted.size())};
}

/// A constant whose list is too long for MLIR's parser to get.
std::string longList(StringRef usual, StringRef last, StringRef type) {
  std::string row = "[";
  for (int column = 1; column < 300; ++column)
    row += usual.str() + ", ";
  std::string text = "%w = arith.constant dense<[";
  for (int line = 1; line < 300; ++line)
    text += row + usual.str() + (type.ends_with("f16") ? "],\n" : "], ");
  return text + row + last.str() + "]]> : tensor<" + type.str() + ">";
}

TEST(Document, ALongListIsCheckedWithoutTheParser) {
  for (const std::string &text : {longList("1.5e-3", "-2.", "300x300xf16"),
                                  longList("0.25", "0x7F800000", "300x300xf32"),
                                  longList("255", "-128", "300x300xi8"),
                                  longList("true", "0", "300x300xi1")}) {
    Document document(text);
    EXPECT_THAT(rulesOf(document.report()), IsEmpty());
    const Piece &piece = *document.outline().parts().front()->first->piece;
    EXPECT_TRUE(piece.extras && piece.extras->weightsElided);
  }
}

TEST(Document, ALongListHasTheFaultsOfAShortOne) {
  for (const std::string &text : {longList("0.25", "0.25", "300x301xf32"),
                                  longList("0.25", "0.25, 0.25", "300x300xf32"),
                                  longList("0.25", "1", "300x300xf32"),
                                  longList("0.25", "1.0.0", "300x300xf32"),
                                  longList("0.25", "0x1FFFF", "300x300xf16"),
                                  longList("255", "256", "300x300xi8"),
                                  longList("100", "-129", "300x300xi8"),
                                  longList("100", "true", "300x300xi8"),
                                  longList("100", "1.0", "300x300xi32")}) {
    SCOPED_TRACE(StringRef(text).take_back(60).str());
    Report report = Document(text).report();
    ASSERT_THAT(rulesOf(report), ElementsAre("syntax"));
    EXPECT_LT(report.diagnostics[0].range.size(), 40U);
  }
}

TEST(Document, StatementsThatDifferOnlyInSizesKeepTheirOwn) {
  std::string text = "func.func @f() {\n";
  for (int size = 2; size < 9; ++size)
    text += llvm::formatv(
        "  %a{0} = tensor.empty() : tensor<{0}x1xf32>\n"
        "  %b{0} = math.exp %a{0} : tensor<{0}x1xf32>\n"
        "  %c{0} = tosa.transpose %b{0} {{perms = array<i32: 1, 0>} : "
        "(tensor<{0}x1xf32>) -> tensor<1x{1}xf32>\n",
        size, size == 7 ? 70 : size);
  text += "  return\n}\n";
  Report report = Document(text).report();
  llvm::erase_if(report.diagnostics, [](const Diagnostic &diagnostic) {
    return diagnostic.severity != Severity::Error;
  });
  ASSERT_THAT(rulesOf(report), ElementsAre("transpose-result"));
  EXPECT_EQ(report.diagnostics[0].range, rangeOf(text, "70"));
}

TEST(Document, ConstantsThatDifferOnlyInTheirListKeepTheirOwn) {
  std::string text = "func.func @f(%x: tensor<60xf32>) {\n";
  for (auto [index, shape] : llvm::enumerate(ArrayRef<StringRef>{
           "2, 30", "3, 20", "4, 15", "-1, 12", "7, 10", "6, 10"}))
    text += llvm::formatv(
        "  %s{0} = tosa.const_shape {{values = dense<[{1}]> : tensor<2xindex>}"
        " : () -> !tosa.shape<2>\n"
        "  %r{0} = tosa.reshape %x, %s{0} : (tensor<60xf32>, !tosa.shape<2>) "
        "-> tensor<?x?xf32>\n",
        index, shape);
  text += "  return\n}\n";
  Report report = Document(text).report();
  llvm::erase_if(report.diagnostics, [](const Diagnostic &diagnostic) {
    return diagnostic.severity != Severity::Error;
  });
  ASSERT_THAT(rulesOf(report), ElementsAre("reshape-count"));
  EXPECT_THAT(report.diagnostics[0].message, testing::HasSubstr("7x10"));
}

TEST(Document, AListIsJudgedByItsOwnElementType) {
  std::string text;
  for (int element : {1, 2, 3, 300})
    text += llvm::formatv(
        "%c{0} = arith.constant dense<[0, {0}]> : tensor<2xi8>\n", element);
  EXPECT_THAT(check(text), ElementsAre("syntax"));
}

TEST(Document, ARepeatedOpIsJudgedByItsOwnConstant) {
  std::string text = "func.func @f(%x: tensor<6xf32>) {\n"
                     "  %v = tosa.abs %x : (tensor<6xf32>) -> tensor<6xf32>\n";
  for (auto [index, shape] :
       llvm::enumerate(ArrayRef<StringRef>{"2, 3", "2, 3", "3, 2", "2, 3"}))
    text += llvm::formatv(
        "  %s{0} = tosa.const_shape {{values = dense<[{1}]> : tensor<2xindex>}"
        " : () -> !tosa.shape<2>\n"
        "  %r{0} = tosa.reshape %v, %s{0} : (tensor<6xf32>, !tosa.shape<2>) -> "
        "tensor<2x3xf32>\n",
        index, shape);
  EXPECT_THAT(check(text + "  return\n}\n"), ElementsAre("reshape-shape"));
}

TEST(Document, EmptyTextIsClean) {
  EXPECT_THAT(check(""), IsEmpty());
  EXPECT_THAT(check("// a comment\n\n// -----\n"), IsEmpty());
}

TEST(Document, AnEditChecksOnlyWhatItReaches) {
  std::string text = chain(2000);
  for (const Edit &edit : std::vector<Edit>{
           {rangeOf(text, "math.exp %v999"), "math.log %v999"},
           {rangeOf(text, "%v1000 ="), "%renamed ="},
           {rangeOf(text, "%v1000 ="), "%new = math.exp %v1 : f32\n  %v1000 ="},
           {rangeOf(text, "%v1000 ="), "scf.if %c {\n  %v1000 ="},
           {rangeOf(text, "math.exp %v999"), "math.exp(%v999"},
           {rangeOf(text, "@f(%v0: f32)"), "@f(%v0: f32, %half"}}) {
    Document document(text);
    Analysis &analysis = document.analysis();
    document.edit(edit.range, edit.text);
    std::vector<Piece *> checked;
    analysis.update(&checked);
    EXPECT_THAT(checked.size(),
                testing::AllOf(testing::Gt(0U), testing::Lt(16U)))
        << edit.text;
  }
}

TEST(Document, ThreadsFindTheSame) {
  std::string text = chain(6000);
  text.replace(text.find("math.exp %v4999"), 8, "math.epx");
  text.replace(text.find("%v17 :"), 4, "%v_17");
  Report threaded = Document(text, {.threads = 4}).report();
  EXPECT_THAT(rulesOf(threaded), ElementsAre("undefined-value", "unknown-op"));
  EXPECT_EQ(threaded, Document(text).report());
}

TEST(Document, ThreadsReadAliasesAfterThoseThatTheyName) {
  std::string text = "!wrong = tensor<2x!later>\n!later = f32\n";
  for (int index = 0; index < 6000; ++index) {
    int earlier = index % 1500 == 0 ? index - 1 : index - (index % 1500);
    text += "!t" + std::to_string(index) + " = " +
            (index == 0 ? "f32" : "!t" + std::to_string(earlier)) + "\n";
  }
  text += "func.func @f(%a: !t5999) {\n  %b = math.absi %a : !t5999\n"
          "  return\n}\n";
  Report threaded = Document(text, {.threads = 4}).report();
  EXPECT_THAT(rulesOf(threaded), ElementsAre("undefined-alias", "verifier"));
  EXPECT_EQ(threaded, Document(text).report());
}

TEST(Document, SuggestsANameThatIsFarAway) {
  std::string text = chain(1000);
  text.replace(text.find("%v1 ="), 0, "%weights = math.exp %v0 : f32\n  ");
  text.replace(text.find("%v900 :"), 5, "%wieghts");
  Report report = Document(text).report();
  ASSERT_THAT(rulesOf(report), ElementsAre("undefined-value"));
  EXPECT_THAT(report.diagnostics[0].message, testing::HasSubstr("%weights?"));
}

TEST(Document, ALimitLeavesErrorsOutLast) {
  Document document("%a = tsoa.abs\n%b = math.epx\n%c = math.epx\n");
  Report report = document.report({.limit = 2});
  EXPECT_THAT(rulesOf(report), ElementsAre("unknown-op", "unknown-op"));
  EXPECT_EQ(report.omitted, 2U);
}

TEST(Document, WeightsAreCheckedThoughNotDecoded) {
  std::string digits(16384, 'A');
  EXPECT_THAT(check(weights(digits, "tensor<2048xf32>")), IsEmpty());
  EXPECT_THAT(check(weights(digits, "tensor<1024xcomplex<f32>>")), IsEmpty());
  EXPECT_THAT(check(weights(digits, "tensor<2047xf32>")),
              ElementsAre("syntax"));
  digits[9000] = 'G';
  EXPECT_THAT(check(weights(digits, "tensor<2048xf32>")),
              ElementsAre("syntax"));
}

TEST(Document, ASplatWhoseCountOverflowsIsNotListed) {
  Document document(
      "%a = arith.constant dense<1> : tensor<4611686018427387904x2xi32>");
  EXPECT_EQ(document.report(), Report());
}

TEST(Document, CountsAnOpThatAnUnknownAttributeKeepsFromBeingRead) {
  Report report =
      Document("%a = memref.alloc() : memref<8xf32, #foo.space<shared>>")
          .report();
  EXPECT_EQ(report.unchecked["foo"], 1U);
  ASSERT_EQ(report.diagnostics.size(), 1U);
  EXPECT_EQ(report.diagnostics[0].rule, "unknown-dialect");
}

TEST(Document, RefusesDeepNesting) {
  EXPECT_THAT(check("#a = " + std::string(5000, '[') + std::string(5000, ']')),
              ElementsAre("nesting-limit"));
  std::string modules;
  for (int depth = 0; depth < 1500; ++depth)
    modules += "module {\n";
  EXPECT_THAT(check(modules + std::string(1500, '}')),
              ElementsAre("nesting-limit"));
}

TEST(Document, AHugeResultNumberIsAnOrdinaryError) {
  EXPECT_THAT(check("%a = arith.constant 1 : i8\n"
                    "%b = arith.addi %a#2000000000, %a : i8\n"),
              ElementsAre("undefined-value"));
}

TEST(Document, AStatementBeforeTheFirstLabelMakesABlock) {
  StringRef text = "scf.execute_region {\n^bb0:\n  scf.yield\n}\n";
  Document document(text);
  EXPECT_THAT(rulesOf(document.report()), IsEmpty());
  document.edit(rangeOf(text, "^"), "%a = arith.constant true\n^");
  EXPECT_THAT(rulesOf(document.report()), ElementsAre("terminator"));
}

TEST(Document, AFatalStepIsTriedAgainOnceItsSymbolOrAliasChanges) {
  struct Recorder : Watch {
    StringRef enter(uint64_t step) override {
      last = step;
      return {};
    }
    void leave() override {}
    uint64_t last = 0;
  };
  auto lastStep = [](const std::string &definition, const std::string &user) {
    Recorder recorder;
    Document(definition + "\n" + user, {.watch = &recorder}).report();
    return recorder.last;
  };
  std::string typed = "%a = tensor.empty() : !t";
  EXPECT_NE(lastStep("!t = tensor<1xi8>", typed),
            lastStep("!t = tensor<2xi8>", typed));
  std::string call = "func.call @f() : () -> ()";
  EXPECT_NE(lastStep("", call), lastStep("func.func private @f()", call));
}

TEST(Document, ANamedStructCanBeEdited) {
  StringRef text = "llvm.func @f(!llvm.struct<\"s\", (i32)>)\n";
  Document document(text);
  EXPECT_THAT(rulesOf(document.report()), IsEmpty());
  document.edit(rangeOf(text, "i32"), "f64");
  EXPECT_THAT(rulesOf(document.report()), IsEmpty());
}

} // namespace
} // namespace mlird
