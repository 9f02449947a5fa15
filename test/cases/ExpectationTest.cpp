// The harness itself must fail a checker that is wrong.

#include "test/cases/Expectation.h"

#include <gmock/gmock.h>

namespace mlird::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Judges a checker that calls a line of `bad` or `worse` an error, and offers
/// `replacement` for `bad`.
std::vector<std::string> judge(StringRef source, StringRef replacement = "ok") {
  return judgeCase(source, [&](StringRef text) {
    std::vector<Diagnostic> diagnostics;
    for (StringRef word : {"bad", "worse"}) {
      size_t newline = text.find(("\n" + word).str());
      if (newline == StringRef::npos)
        continue;
      Range range = {static_cast<uint32_t>(newline + 1),
                     static_cast<uint32_t>(newline + 1 + word.size())};
      diagnostics.push_back({.message = "found " + word.str(), .range = range});
      if (word == "bad")
        diagnostics.back().fixes = {
            {.title = "mend", .edits = {{range, replacement.str()}}}};
    }
    return diagnostics;
  });
}

TEST(Expectation, AcceptsTheRightAnswer) {
  EXPECT_THAT(judge("// want: error at `x` or `bad` saying `found`\n"
                    "// want: fix `ok y`\nbad y\n"),
              IsEmpty());
  EXPECT_THAT(judge("// want: clean\nfine\n"), IsEmpty());
}

TEST(Expectation, RejectsTheWrongPlaceWordsOrSeverity) {
  EXPECT_THAT(judge("// want: error at `y`\nbad y\n"),
              ElementsAre("line 2: no error at `y`"));
  EXPECT_THAT(judge("// want: error at `bad` saying `lost`\nbad\n"),
              ElementsAre("line 2: no error at `bad` saying `lost`"));
  EXPECT_THAT(judge("// want: hint at `bad`\nbad\n"),
              ElementsAre("line 2: no hint at `bad`",
                          "line 2: unwanted error: found bad"));
}

TEST(Expectation, RejectsACaseWithoutAnAnswer) {
  EXPECT_THAT(judge("fine\n"), ElementsAre("the case states no answer"));
}

TEST(Expectation, RejectsBadFixes) {
  StringRef source = "// want: error at `bad`\nbad\n";
  EXPECT_THAT(judge(source, "bad"),
              ElementsAre("line 2: the fix 'mend' mends nothing"));
  EXPECT_THAT(judge(source, "worse"),
              ElementsAre("line 2: the fix 'mend' adds an error"));
  EXPECT_THAT(judge("// want: error at `bad`\n// want: fix `good`\nbad\n"),
              ElementsAre("line 3: no fix `good`"));
}

TEST(Expectation, SplitsFlagsAsAShellDoes) {
  EXPECT_THAT(flagsOfCase("// flags: --a 'b c'\nx\n"),
              ElementsAre("--a", "b c"));
}

} // namespace
} // namespace mlird::test
