#include "test/server/lint/LintFixture.h"

namespace mlird::test {
namespace {

using Reports = LintTest;
using nlohmann::json;

/// The character that the first caret of a text report stands under.
char underCaret(StringRef report) {
  SmallVector<StringRef> lines;
  report.split(lines, '\n');
  return lines[1].str().at(lines[2].find('^'));
}

TEST_F(Reports, TextQuotesTheLineAndCounts) {
  write("a.mlir", brokenModel + "torch.nop\ntorch.nop\n");
  std::string out = mlird({"check", "a.mlir"}).out;
  EXPECT_THAT(out, StartsWith("a.mlir:2:49: error: axis 1 appears twice"));
  EXPECT_THAT(out, HasSubstr(" [transpose-permutation]\n    2 | " +
                             transpose("1, 1") + "      | " +
                             std::string(48, ' ') + "^\n"));
  EXPECT_THAT(out, HasSubstr("\n  fix: "));
  EXPECT_THAT(out, testing::EndsWith(
                       "Not checked: 2 ops of torch.\nChecked 1 file: 1 error, "
                       "0 warnings, 1 hint (see --hints), 1 fix available (1 "
                       "with --fix --unsafe-fixes).\n"));
}

TEST_F(Reports, HintsAreShownOnRequest) {
  EXPECT_THAT(mlird({"check", "-"}, idleModel).out, StartsWith("Checked 1"));
  EXPECT_THAT(mlird({"check", "--hints", "-"}, idleModel).out,
              AllOf(HasSubstr(": hint: "), HasSubstr("(safe)")));
  EXPECT_EQ(mlird({"check", "--format=github", "-"}, idleModel).out, "");
  EXPECT_THAT(
      mlird({"check", "--format=github", "--hints", "-"}, idleModel).out,
      StartsWith("::notice "));
}

TEST_F(Reports, TextTrimsLongLinesAroundTheRange) {
  std::string padding(5000, ' ');
  std::string out =
      mlird({"check", "-"}, function(transpose("1," + padding + "7" + padding)))
          .out;
  EXPECT_LT(out.size(), 1000U);
  EXPECT_THAT(out, AllOf(HasSubstr("| ... "), HasSubstr(" ...\n")));
  EXPECT_EQ(underCaret(out), '7');
}

TEST_F(Reports, TextEscapesWhatWouldUpsetATerminal) {
  write("\033[2J.mlir",
        function("\t%y = tosa.transpose %x {perms = array<i32: 1, 7>} :\n"
                 "(tensor<2x3xf32>) -> tensor<3x2xf32>\n") +
            "oops // \033[31m \xE9 \xE2\x80\xAE é\n");
  std::string out = mlird({"check", "."}).out;
  EXPECT_THAT(out, AllOf(StartsWith("<U+001B>[2J.mlir:2:"),
                         HasSubstr("// <U+001B>[31m <E9> <U+202E> é\n"),
                         Not(HasSubstr("\033"))));
  EXPECT_EQ(underCaret(out), '7');
}

TEST_F(Reports, ColourFollowsTheTerminalAndNoColor) {
  write("a.mlir", brokenModel);
  StringRef program = "MLIRD=" MLIRD_BINARY;
  auto onTerminal = [&](StringRef setting) {
    return run({"TERM=xterm", setting, program, "script", "-qc",
                R"("$MLIRD" check a.mlir)", "/dev/null"})
        .out;
  };
  EXPECT_THAT(onTerminal("NO_COLOR="), HasSubstr("\033[1;31merror:"));
  EXPECT_THAT(onTerminal("NO_COLOR=1"), HasSubstr(":49: error:"));
  EXPECT_THAT(mlird({"check", "--color=always", "a.mlir"}).out,
              HasSubstr("\033[1;31merror:"));
}

TEST_F(Reports, TextGroupsOutdatedSyntax) {
  std::string body;
  for (int index = 0; index < 50; ++index)
    body += "  %" + std::to_string(index) +
            " = tosa.reshape %x {new_shape = array<i64: 6>} : "
            "(tensor<2x3xf32>) -> tensor<6xf32>\n";
  std::string model = function(body + transpose("1, 1"));
  std::string out = mlird({"check", "-"}, model).out;
  EXPECT_EQ(StringRef(out).count(": warning: "), 1U) << out;
  EXPECT_THAT(out,
              AllOf(HasSubstr("49 more like it, on lines 3, 4, 5, 6, 7, ..."),
                    HasSubstr(":52:49: error: "),
                    HasSubstr("1 error, 50 warnings")));
  EXPECT_EQ(diagnostics({"-"}, model).size(), 51U);
}

TEST_F(Reports, JsonCountsCodePointsFromOne) {
  std::string model =
      replaceAll(brokenModel, "{perms", "{note = \"é\xF0\x9F\x99\x82\", perms");
  json report = json::parse(
      mlird({"check", "--format=json", write("\"a\".mlir", model)}).out);
  EXPECT_EQ(report["version"], 1);
  EXPECT_EQ(report["summary"]["errors"], 1);
  json found = report["diagnostics"].at(0);
  EXPECT_EQ(found["file"], path("\"a\".mlir"));
  EXPECT_EQ(found["rule"], "transpose-permutation");
  EXPECT_EQ(found["range"], R"({"start": {"line": 2, "column": 62},
                                "end": {"line": 2, "column": 63}})"_json);
  EXPECT_EQ(found["fixes"].at(0)["safe"], false);
  EXPECT_FALSE(found["fixes"][0]["edits"].empty());
}

TEST_F(Reports, ADebugLocationIsANoteAndMovesNothing) {
  std::string traced = replaceAll(transpose("1, 1"), "\n", " loc(#at)\n");
  json found =
      diagnostics({"-"}, function(traced) + R"(#at = loc("net.py":42:7))")
          .at(0);
  EXPECT_EQ(found["range"], diagnostics({"-"}, brokenModel).at(0)["range"]);
  EXPECT_THAT(found["related"].dump(), HasSubstr("net.py:42:7"));
}

TEST_F(Reports, GithubEscapesPathsAndMessages) {
  std::string file =
      write("a,b:100%.mlir", replaceAll(cleanModel, "return %y", "return %yy"));
  std::string out = mlird({"check", "--format=github", file}).out;
  EXPECT_THAT(out, StartsWith("::error file=a%2Cb%3A100%25.mlir,line=3,endLine="
                              "3,col=10,endColumn=13,title=mlird ("));
  EXPECT_THAT(out, HasSubstr(")::a,b:100%25.mlir:3:10: [undefined-value] "));
  EXPECT_THAT(out, AllOf(HasSubstr("%25yy"), HasSubstr("%0Afix: ")));
  EXPECT_EQ(StringRef(out).count('\n'), 1U);
}

// test/schemas/validate.sh holds SARIF against its schema.
TEST_F(Reports, SarifHasRelativeUrisRulesAndFixes) {
  write("b.mlir", markedModel);
  std::string file = write("a é#.mlir", brokenModel);
  json sarif =
      json::parse(mlird({"check", "--format=sarif", file, "./b.mlir"}).out);
  json results = sarif["runs"][0]["results"];
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0]["fixes"][0]["artifactChanges"][0], R"({
      "artifactLocation": {"uri": "b.mlir"},
      "replacements": [{"deletedRegion": {"byteOffset": 0, "byteLength": 3}}]
    })"_json);
  EXPECT_EQ(results[1]["locations"][0]["physicalLocation"], R"({
      "artifactLocation": {"uri": "a%20%C3%A9%23.mlir"},
      "region": {"startLine": 2, "startColumn": 49, "endLine": 2, "endColumn": 50}
    })"_json);
  std::vector<std::string> rules;
  for (json &rule : sarif["runs"][0]["tool"]["driver"]["rules"]) {
    rules.push_back(rule["id"]);
    EXPECT_LE(rule["fullDescription"]["text"].get<std::string>().size(), 1024U);
  }
  EXPECT_THAT(rules,
              testing::Contains(results[1]["ruleId"].get<std::string>()));
}

TEST_F(Reports, TextTrimsNoLessThanItsDots) {
  std::string statement = transpose("1, 1");
  statement.pop_back();
  for (size_t width : {113, 114}) {
    std::string line = statement + " // ";
    line.resize(width, 'x');
    EXPECT_THAT(
        mlird({"check", "-"}, function(line + "\n")).out,
        HasSubstr(width == 113 ? line + "\n" : line.substr(0, 110) + "...\n"));
  }
}

TEST_F(Reports, AGitLfsPointerGetsOneMessage) {
  for (StringRef name : {"a.mlir", "a.mlirbc"}) {
    write(
        name,
        "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n");
    EXPECT_THAT(mlird({"check", name}).out,
                AllOf(HasSubstr("Git LFS pointer"), HasSubstr(": 1 error,")));
  }
}

} // namespace
} // namespace mlird::test
