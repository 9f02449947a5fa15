#include "test/server/lint/LintFixture.h"

namespace mlird::test {
namespace {

using CommandLine = LintTest;

TEST_F(CommandLine, VersionNamesMlir) {
  EXPECT_THAT(mlird({"--version"}).out,
              AllOf(StartsWith("mlird "), HasSubstr("(MLIR 22.")));
}

TEST_F(CommandLine, HelpShowsOnlyOurOptions) {
  RunResult all = mlird({"--help"});
  EXPECT_EQ(all.exitCode, 0);
  EXPECT_THAT(all.out,
              AllOf(HasSubstr("--unsafe-fixes"), HasSubstr("--lit-test"),
                    Not(HasSubstr("--mlir-"))));
  EXPECT_THAT(mlird({"check", "-h"}).out,
              AllOf(HasSubstr("--unsafe-fixes"), Not(HasSubstr("--lit-test"))));
}

TEST_F(CommandLine, RefusesInOneLine) {
  const std::vector<std::pair<std::vector<StringRef>, StringRef>> cases = {
      {{"check"}, "needs a file"},
      {{"check", "-", "missing.mlir"}, "'missing.mlir': No such file"},
      {{"check", "--fxi", "-"}, "'--fxi'; did you mean '--fix'?"},
      {{"check", "--format=xml", "-"}, "text|json|sarif|github, not 'xml'"},
      {{"check", "-", "--format"}, "--format needs a value"},
      {{"check", "-", "--fix=no"}, "--fix takes no value"},
      {{"check", "-j", "0", "-"}, "-j takes a number"},
      {{"check", "-jmany", "-"}, "-j takes a number"},
      {{"check", "--unsafe-fixes", "-"}, "needs --fix or --diff"},
      {{"check", "--diff", "--format=json", "-"}, "--diff"},
      {{"check", "--stdin-filename=a.mlir", "."}, "needs -"},
      {{"check", "--pretty", "-"}, "an option of 'mlird serve'"},
      {{"check", "--config=missing.json", "-"}, "missing.json"},
      {{"check", "--tosa-target=level=9k", "-"}, "9k"},
      {{"--fix"}, "an option of 'mlird check'"},
      {{"--pretty=yes"}, "--pretty takes true|false"},
      {{"chekc"}, "did you mean 'check'?"},
      {{"model.mlir"}, "'mlird check model.mlir'"},
      {{"rules", "all"}, "unexpected argument 'all'"},
      {{"explain"}, "needs a rule"},
      {{"explain", "file-encodign"}, "did you mean 'file-encoding'?"},
      {{"check", "two\nlines"}, "two<U+000A>lines"}};
  for (const auto &[arguments, message] : cases)
    EXPECT_THAT(mlird(arguments), isRefusal(message)) << message.str();
}

TEST_F(CommandLine, TakesAPathThatLooksLikeAnOption) {
  write("--fix", brokenModel);
  EXPECT_THAT(findings({"-j2", "--", "--fix"}), ElementsAre("--fix:2 error"));
}

TEST_F(CommandLine, ReportsOutputThatCannotBeWritten) {
  EXPECT_THAT(run({"sh", "-c", R"("$0" check - >/dev/full)", MLIRD_BINARY}),
              isRefusal("cannot write to standard output"));
}

TEST_F(CommandLine, ExplainsTheRulesThatItLists) {
  EXPECT_THAT(mlird({"rules"}).out,
              testing::ContainsRegex("file-encoding +error +The file is"));
  EXPECT_THAT(mlird({"explain", "file-encoding"}).out,
              AllOf(StartsWith("## file-encoding\n"), HasSubstr("iconv")));
}

TEST_F(CommandLine, TheRulesPageIsCurrent) {
  EXPECT_TRUE(mlird({"rules", "--markdown"}).out ==
              readFile(sourcePath("docs/rules.md")))
      << "run: scripts/list-rules.sh build/bin/mlird";
}

TEST_F(CommandLine, ThePreCommitHooksRunAndHonourExcludes) {
  write(".mlird.json", R"({"exclude": ["old.mlir"]})");
  write("old.mlir", brokenModel);
  write("new.mlir", brokenModel);
  std::string hooks = readFile(sourcePath(".pre-commit-hooks.yaml"));
  SmallVector<StringRef> entries;
  StringRef(hooks).split(entries, "entry: mlird ");
  ASSERT_EQ(entries.size(), 4U);
  for (StringRef entry : ArrayRef(entries).drop_front()) {
    SmallVector<StringRef> words;
    entry.split('\n').first.split(words, ' ');
    words.append({"old.mlir", "new.mlir"});
    EXPECT_THAT(mlird(words).out,
                HasSubstr(words[0] == "format" ? "0 of 1 file"
                                               : "Checked 1 file: 1 error"));
  }
}

} // namespace
} // namespace mlird::test
