// The harness itself must fail a checker that is wrong.

#include "test/cases/Expectation.h"

#include <gmock/gmock.h>

namespace mlird::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A diagnostic for each `word` in the code, outside comments.
std::vector<Diagnostic> find(StringRef text, StringRef word,
                             Severity severity) {
  std::vector<Diagnostic> found;
  for (size_t at = text.find(word); at != StringRef::npos;
       at = text.find(word, at + 1))
    if (!text.substr(text.rfind('\n', at) + 1).starts_with("//"))
      found.push_back({.rule = "no-" + word.str(),
                       .severity = severity,
                       .message = "found " + word.str(),
                       .range = {static_cast<uint32_t>(at),
                                 static_cast<uint32_t>(at + word.size())}});
  return found;
}

/// Judges a checker for which `bad` and `worse` are errors, `odd` is a warning
/// and `idle` a hint. It offers `replacements` for `bad`, and reports `twice`
/// two times.
std::vector<std::string> judge(StringRef source,
                               ArrayRef<StringRef> replacements = {"ok"}) {
  return judgeCase(source, [&](StringRef text) {
    std::vector<Diagnostic> diagnostics = find(text, "bad", Severity::Error);
    for (Diagnostic &bad : diagnostics)
      for (StringRef word : replacements)
        bad.fixes.push_back(
            {.title = "mend", .edits = {{bad.range, word.str()}}});
    for (StringRef word : {"worse", "twice", "twice"})
      llvm::append_range(diagnostics, find(text, word, Severity::Error));
    llvm::append_range(diagnostics, find(text, "odd", Severity::Warning));
    llvm::append_range(diagnostics, find(text, "idle", Severity::Hint));
    return diagnostics;
  });
}

TEST(Expectation, AcceptsTheRightAnswer) {
  EXPECT_THAT(judge("// want: error[no-bad] at `x` or `bad` saying `found`\n"
                    "// want: first fix `ok y`\nbad y\n"),
              IsEmpty());
  EXPECT_THAT(judge("// want: quiet\nidle\n"), IsEmpty());
  EXPECT_THAT(judge("// want: clean\n// want: warning[no-odd] at `odd`\nodd\n"),
              IsEmpty());
}

TEST(Expectation, RejectsTheWrongPlaceWordsSeverityOrRule) {
  for (std::string want :
       {"error[no-bad] at `y`", "error[no-bad] at `bad` saying `lost`",
        "hint[no-bad] at `bad`", "error[no-worse] at `bad`"})
    EXPECT_THAT(judge("// want: " + want + "\nbad y\n"),
                ElementsAre("line 2: no " + want,
                            "line 2: unwanted error[no-bad]: found bad"));
}

TEST(Expectation, SaysWhichRuleToName) {
  EXPECT_THAT(
      judge("// want: error at `bad`\nbad\n"),
      ElementsAre(
          "line 2: name the rule: write `// want: error[no-bad] at ...`"));
}

TEST(Expectation, RejectsACaseWithoutAnAnswer) {
  EXPECT_THAT(judge("fine\n"), ElementsAre("the case states no answer"));
  EXPECT_THAT(judge("// want: claen\nfine\n"),
              ElementsAre("line 2: unknown kind of want: claen"));
}

TEST(Expectation, RejectsAnUnwantedWarning) {
  EXPECT_THAT(judge("// want: clean\nodd\n"),
              ElementsAre("line 2: unwanted warning[no-odd]: found odd"));
  EXPECT_THAT(judge("// want: error[no-bad] at `bad`\nbad odd\n"),
              ElementsAre("line 2: unwanted warning[no-odd]: found odd"));
}

TEST(Expectation, HoldsTheWholeFileToCleanAndQuiet) {
  EXPECT_THAT(judge("// want: clean\n// want: error[no-bad] at `bad`\nbad\n"),
              ElementsAre("the file is not clean"));
  EXPECT_THAT(judge("// want: quiet\n// want: warning[no-odd] at `odd`\nodd\n"),
              ElementsAre("the file is not quiet"));
}

TEST(Expectation, PairsEachErrorWithAWantOfItsOwn) {
  EXPECT_THAT(judge("// want: error[no-twice] at `twice`\ntwice\n"),
              ElementsAre("line 2: duplicate error[no-twice]: found twice"));
  EXPECT_THAT(judge("// want: error[no-bad] at `bad`\nbad bad\n"),
              ElementsAre("line 2: unwanted error[no-bad]: found bad"));
  EXPECT_THAT(judge("// want: error[no-bad] at `bad`\n"
                    "// want: error[no-bad] at `bad`\nbad\n"),
              ElementsAre("line 3: no error[no-bad] at `bad`"));
  EXPECT_THAT(judge("// want: error[no-bad] at `bad`\n"
                    "// want: error[no-bad] at `bad,`\nbad, bad\n"),
              IsEmpty());
}

TEST(Expectation, RejectsBadFixes) {
  StringRef source = "// want: error[no-bad] at `bad`\nbad\n";
  EXPECT_THAT(judge(source, {"bad"}),
              ElementsAre("line 2: the fix 'mend' mends nothing"));
  EXPECT_THAT(judge(source, {"worse"}),
              ElementsAre("line 2: the fix 'mend' adds an error"));
}

TEST(Expectation, WantsAFixToAddItsText) {
  std::string source = "// want: error[no-bad] at `bad`\n"
                       "// want: fix `good`\nbad\n";
  EXPECT_THAT(judge(source), ElementsAre("line 3: no fix `good`"));
  EXPECT_THAT(judge(source + "good\n"),
              ElementsAre(HasSubstr("the file has that text already")));
  EXPECT_THAT(judge(source + "good\n", {"ok", "good"}), IsEmpty());
}

TEST(Expectation, TellsTheFirstFixFromLaterOnes) {
  EXPECT_THAT(judge("// want: error[no-bad] at `bad`\n"
                    "// want: first fix `good`\nbad\n",
                    {"ok", "good"}),
              ElementsAre("line 3: no first fix `good`"));
}

TEST(Expectation, SplitsFlagsAsAShellDoes) {
  EXPECT_THAT(flagsOfCase("// flags: --a 'b c'\nx\n"),
              ElementsAre("--a", "b c"));
}

} // namespace
} // namespace mlird::test
