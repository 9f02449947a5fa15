// What the tests of `mlird check` share.

#ifndef MLIRD_TEST_SERVER_LINT_LINTFIXTURE_H
#define MLIRD_TEST_SERVER_LINT_LINTFIXTURE_H

#include "test/support/Sandbox.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace mlird::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// A function from 2x3 to 3x2 whose `body` defines `%y`, from line 2 on.
inline std::string function(const std::string &body) {
  return "func.func @f(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {\n" + body +
         "  return %y : tensor<3x2xf32>\n}\n";
}

inline std::string transpose(const std::string &permutation) {
  return "  %y = tosa.transpose %x {perms = array<i32: " + permutation +
         ">} : (tensor<2x3xf32>) -> tensor<3x2xf32>\n";
}

inline const std::string cleanModel = function(transpose("1, 0"));
/// One error, at 2:49. Its best fix is unsafe, and gives `cleanModel`.
inline const std::string brokenModel = function(transpose("1, 1"));
/// One hint. Its fix is safe, and gives `cleanModel`.
inline const std::string idleModel =
    function("  %same = tosa.transpose %x {perms = array<i32: 0, 1>} : "
             "(tensor<2x3xf32>) -> tensor<2x3xf32>\n"
             "  %y = tosa.transpose %same {perms = array<i32: 1, 0>} : "
             "(tensor<2x3xf32>) -> tensor<3x2xf32>\n");
/// One warning.
inline const std::string markedModel = "\xEF\xBB\xBF" + cleanModel;

inline std::string replaceAll(std::string text, const std::string &from,
                              const std::string &to) {
  for (size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// Exit code 2, no report, and one line that holds `text`.
MATCHER_P(isRefusal, text, "") {
  return arg.exitCode == 2 && arg.out.empty() &&
         StringRef(arg.err).starts_with("mlird: ") &&
         StringRef(arg.err).count('\n') == 1 &&
         StringRef(arg.err).contains(text);
}

class LintTest : public testing::Test, public Sandbox {
public:
  nlohmann::json diagnostics(SmallVector<StringRef> arguments,
                             StringRef input = "") const {
    arguments.insert(arguments.begin(), {"check", "--format=json"});
    RunResult result = mlird(arguments, input);
    EXPECT_EQ(result.err, "");
    return nlohmann::json::parse(result.out).at("diagnostics");
  }

  /// Each diagnostic as `file:line severity`.
  std::vector<std::string> findings(SmallVector<StringRef> arguments,
                                    StringRef input = "") const {
    std::vector<std::string> lines;
    for (const nlohmann::json &found : diagnostics(std::move(arguments), input))
      lines.push_back(found["file"].get<std::string>() + ":" +
                      found["range"]["start"]["line"].dump() + " " +
                      found["severity"].get<std::string>());
    return lines;
  }
};

} // namespace mlird::test

#endif
