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

} // namespace
} // namespace mlird::test
