// Runs the real binary on every .mlir file under this folder. Expectation.h
// describes the comments that state each one's answer.

#include "test/cases/Expectation.h"
#include "test/support/Sandbox.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace mlird::test {
namespace {

using Json = nlohmann::json;

/// Counted here, so that a fault in the product's own positions shows.
uint32_t offsetOf(const Json &position, StringRef text) {
  size_t offset = 0;
  for (int line = 1; line < position.at("line").get<int>(); ++line)
    offset = text.find('\n', offset) + 1;
  for (int column = 1; column < position.at("column").get<int>(); ++column)
    offset += llvm::getNumBytesForUTF8(text[offset]);
  return static_cast<uint32_t>(offset);
}

Range rangeOf(const Json &item, StringRef text) {
  const Json &range = item.at("range");
  return {offsetOf(range.at("start"), text), offsetOf(range.at("end"), text)};
}

Diagnostic readDiagnostic(const Json &json, StringRef text) {
  Diagnostic diagnostic = {.rule = json.at("rule"),
                           .message = json.at("message"),
                           .range = rangeOf(json, text)};
  if (json.at("severity") != "error")
    diagnostic.severity =
        json.at("severity") == "warning" ? Severity::Warning : Severity::Hint;
  for (const Json &offered : json.at("fixes")) {
    Fix fix = {.title = offered.at("title")};
    for (const Json &edit : offered.at("edits"))
      fix.edits.push_back({rangeOf(edit, text), edit.at("text")});
    diagnostic.fixes.push_back(std::move(fix));
  }
  return diagnostic;
}

/// Copies the TableGen files that lie beside the case.
void addDialects(const Sandbox &sandbox, const std::filesystem::path &file) {
  for (const auto &entry :
       std::filesystem::directory_iterator(file.parent_path()))
    if (entry.path().extension() == ".td")
      sandbox.write(entry.path().filename().string(),
                    readFile(entry.path().string()));
}

RunResult runCheck(const Sandbox &sandbox, StringRef text, StringRef format) {
  sandbox.write("case.mlir", text);
  std::vector<std::string> flags = flagsOfCase(text);
  SmallVector<StringRef> arguments = {"check", "--hints", "--format", format};
  arguments.append(flags.begin(), flags.end());
  arguments.push_back("case.mlir");
  return sandbox.mlird(arguments);
}

std::vector<Diagnostic> check(const Sandbox &sandbox, StringRef text) {
  RunResult result = runCheck(sandbox, text, "json");
  if (result.exitCode != 0 && result.exitCode != 1) {
    ADD_FAILURE() << result;
    return {};
  }
  Json report = Json::parse(result.out);
  std::vector<Diagnostic> diagnostics;
  for (const Json &diagnostic : report.at("diagnostics"))
    diagnostics.push_back(readDiagnostic(diagnostic, text));
  return diagnostics;
}

std::vector<std::string> caseFiles() {
  std::filesystem::path root = sourcePath("test/cases");
  std::vector<std::string> files;
  for (const auto &entry : std::filesystem::recursive_directory_iterator(root))
    if (entry.path().extension() == ".mlir")
      files.push_back(entry.path().lexically_relative(root));
  llvm::sort(files);
  return files;
}

std::string testName(const testing::TestParamInfo<std::string> &info) {
  std::string name = std::filesystem::path(info.param).replace_extension();
  std::ranges::replace_if(name, std::not_fn(llvm::isAlnum), '_');
  return name;
}

class Case : public testing::TestWithParam<std::string> {};

TEST_P(Case, Holds) {
  std::string file = sourcePath("test/cases/" + GetParam());
  std::string text = readFile(file);
  Sandbox sandbox;
  addDialects(sandbox, file);
  std::vector<std::string> faults =
      judgeCase(text, [&](StringRef edited) { return check(sandbox, edited); });
  EXPECT_TRUE(faults.empty()) << GetParam() << ":\n"
                              << llvm::join(faults, "\n") << "\n\n"
                              << runCheck(sandbox, text, "text").out;
}

INSTANTIATE_TEST_SUITE_P(, Case, testing::ValuesIn(caseFiles()), testName);

} // namespace
} // namespace mlird::test
