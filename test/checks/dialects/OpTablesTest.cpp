#include "checks/Document.h"
#include "test/support/Sandbox.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace mlird::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> errorsOf(Document &document) {
  std::vector<std::string> rules;
  for (const Diagnostic &diagnostic : document.report().diagnostics)
    if (diagnostic.severity == Severity::Error)
      rules.push_back(diagnostic.rule);
  return rules;
}

std::vector<std::string> errorsOf(StringRef text, CheckOptions options = {}) {
  Document document(text, std::move(options));
  return errorsOf(document);
}

std::string replaced(std::string text, StringRef old, StringRef with) {
  return text.replace(text.find(old), old.size(), with);
}

/// The first block of `language` in the walk-through of docs/developing.md.
std::string walkThroughCode(StringRef language) {
  std::string manual = readFile(sourcePath("docs/developing.md"));
  StringRef section =
      StringRef(manual).split("with one row and one case").second;
  return section.split("```" + language.str() + "\n")
      .second.split("```")
      .first.str();
}

TEST(OpTables, TheWalkThroughsRowIsAllThatNamesItsOp) {
  std::vector<std::string> lines;
  for (const auto &entry :
       std::filesystem::recursive_directory_iterator(sourcePath("checks"))) {
    std::string code =
        entry.is_regular_file() ? readFile(entry.path().string()) : "";
    for (StringRef line : llvm::split(code, '\n'))
      if (line.contains("tt.trans"))
        lines.push_back(line.trim().str() + "\n");
  }
  EXPECT_THAT(lines, ElementsAre(walkThroughCode("cpp")));
}

TEST(OpTables, TheWalkThroughsCaseIsCaughtByItsRowAlone) {
  std::string text = walkThroughCode("mlir");
  EXPECT_EQ(text,
            readFile(sourcePath("test/cases/frontends/triton-trans.mlir")));
  EXPECT_THAT(errorsOf(text), ElementsAre("transpose-permutation"));

  std::string other = replaced(text, "tt.trans", "acme.flip");
  EXPECT_THAT(errorsOf(other), IsEmpty());
  CheckOptions options;
  options.ops["acme.flip"] = {"transpose", {{"permutation", "order"}}};
  EXPECT_THAT(errorsOf(other, options), ElementsAre("transpose-permutation"));
}

TEST(OpTables, ARowGivesFactsToTheOpsOfKnownDialects) {
  EXPECT_THAT(errorsOf(R"(func.func @f(%x: tensor<2x3xf32>) {
    %y = tt.trans %x {order = array<i32: 1, 0>} : tensor<2x3xf32> -> tensor<?x?xf32>
    %z = tosa.abs %y : (tensor<?x?xf32>) -> tensor<2x3xf32>
    return
  })"),
              ElementsAre("hidden-shape"));
}

/// Replaces `old` in the sample of lists, and then puts it back.
void expectErrorsWhileEdited(StringRef old, StringRef with,
                             const std::vector<std::string> &errors) {
  std::string text =
      readFile(sourcePath("test/checks/samples/frameworks.mlir"));
  Document document(text);
  ASSERT_THAT(errorsOf(document), IsEmpty());
  auto begin = static_cast<uint32_t>(text.find(old));
  document.edit({begin, begin + static_cast<uint32_t>(old.size())}, with);
  EXPECT_EQ(errorsOf(document), errors) << with.str();
  document.edit({begin, begin + static_cast<uint32_t>(with.size())}, old);
  EXPECT_THAT(errorsOf(document), IsEmpty()) << with.str();
}

TEST(OpTables, AnEditReachesTheUsersOfAListOrAMesh) {
  expectErrorsWhileEdited("float 2.0", "float 3.0", {"resize-result"});
  expectErrorsWhileEdited("%size = torch.prim.ListConstruct %int2, %int12",
                          "%size = torch.prim.ListConstruct %int12, %int2",
                          {"concat-shape"});
  expectErrorsWhileEdited("%more =", "// %more =", {"reshape-shape"});
  expectErrorsWhileEdited("\"y\"=4", "\"z\"=4", {"sharding-axis"});
  expectErrorsWhileEdited("\"x\"=2", "\"x\"=4", {"sharding-local-shape"});
}

TEST(OpTables, EachKindOfDescriptionGivesItsRules) {
  struct Sample {
    OpDescription description;
    std::string arguments;
    std::string good;
  };
  std::vector<Sample> samples = {
      {{"reshape", {}}, "", "6"},
      {{"reshape", {{"shape", "to"}}}, ", to = [-1, 2]", "3x2"},
      {{"transpose", {{"permutation", "order"}}}, " [-1, 1, 0]", "3x1x2"},
      {{"swap", {{"first", "a"}, {"last", "b"}}}, " {a = 0, b = 1}", "1x2x3"},
      {{"squeeze", {}}, "", "2x3"},
      {{"unsqueeze", {{"axes", "at"}}}, " at = 0", "1x2x1x3"},
      {{"flatten", {{"first", "a"}, {"last", "b"}}}, " {a = 0, b = 1}", "2x3"},
      {{"unflatten", {{"axis", "a"}, {"shape", "s"}}},
       " {a = 0, s = [1, 2]}",
       "1x2x1x3"},
      {{"resize", {{"sizes", "s"}}}, " {s = [4, 1, 9]}", "4x1x9"},
      {{"resize", {{"scales", "s"}, {"axes", "a"}}},
       " {s = [2.0], a = [2]}",
       "2x1x6"},
      {{"broadcast", {}}, "", "5x2x4x3"},
      {{"concat", {{"axis", "a"}}}, " {a = -1}", "2x1x3"},
      {{"slice", {{"start", "a"}, {"sizes", "s"}}},
       " [0, 0, 1] [2, 1, 2]",
       "2x1x2"},
      {{"pad", {{"low", "a"}, {"high", "b"}}}, " [0, 1, 0] [0, 1, 0]", "2x3x3"},
      {{"tile", {{"multiples", "m"}}}, " {m = array<i64: 2, 1, 1>}", "4x1x3"},
      {{"onnx.Reshape", {{"shape", "to"}}}, " {to = [0, 3]}", "2x3"},
  };
  for (const Sample &sample : samples) {
    CheckOptions options;
    options.ops["acme.op"] = sample.description;
    std::string start =
        "func.func @f(%x: tensor<2x1x3xf32>) {\n%y = acme.op %x" +
        sample.arguments + " : tensor<2x1x3xf32> -> tensor<" + sample.good;
    std::string end = "xf32>\nreturn\n}";
    EXPECT_THAT(errorsOf(start + end, options), IsEmpty()) << start;
    start += '0';
    EXPECT_THAT(errorsOf(start + end, options), testing::SizeIs(1)) << start;
  }
}

} // namespace
} // namespace mlird::test
