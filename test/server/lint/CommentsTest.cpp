#include "test/server/lint/LintFixture.h"

namespace mlird::test {
namespace {

using Comments = LintTest;

const std::string fault = transpose("1, 1");

std::string withTrailing(const std::string &comment) {
  return replaceAll(fault, "\n", " " + comment + "\n");
}

TEST_F(Comments, AnExpectedErrorIsSilencedAndNotFixed) {
  for (const std::string &body :
       {"// expected-error@+1 {{twice}}\n" + fault,
        "// expected-error @+2 {{a}}\n// expected-note @+1 {{b}}\n" + fault,
        "// expected-error @below {{a}}\n\n// expected-note @below {{b}}\n" +
            fault,
        "// expected-error-re @below {{axis {{.*}} twice}}\n" + fault,
        "// expected-error @+1 {{a}}\n" + replaceAll(fault, " {", "\n    {"),
        fault + "// expected-error @above {{twice}}\n",
        fault + "// expected-error@-1 {{twice}}\n",
        withTrailing("// expected-error {{twice}}")}) {
    for (const std::string &model :
         {function(body), replaceAll(function(body), "\n", "\r\n")}) {
      EXPECT_THAT(findings({"-"}, model), IsEmpty()) << model;
      EXPECT_EQ(mlird({"check", "--fix", "--unsafe-fixes", "-"}, model).out,
                model);
    }
  }
}

TEST_F(Comments, AnErrorMayBeExpectedWhereMlirReportsIt) {
  write("a.mlir", R"(func.func @next_token() {
  %0 = arith.constant 1.0 : i16
  // expected-error @+1 {{floating point value not valid}}
  return
}
// -----
// expected-error @+1 {{invalid tensor element type}}
func.func @repeated(%a: tensor<2xnone>) {
  %0 = tensor.rank %a : tensor<2xnone>
  return
}
// -----
// expected-note @+1 {{prior use here}}
func.func @first_use(%a: i16) {
  // expected-error @+1 {{expects different type than prior uses}}
  %0 = arith.addi %a, %a : i32
  %1 = arith.muli %a, %0 : i32
  %2 = arith.subi %a, %1 : i32
  return
})");
  EXPECT_EQ(run({MLIRD_LLVM_TOOLS_DIR "/mlir-opt", "--split-input-file",
                 "--verify-diagnostics", "a.mlir"})
                .err,
            "");
  EXPECT_THAT(findings({"a.mlir"}), IsEmpty());
}

TEST_F(Comments, SafeFixesLeaveAnExpectedErrorAloneToo) {
  std::string model = replaceAll(
      idleModel, "  %same =", "  // expected-error @+1 {{a}}\n  %same =");
  EXPECT_EQ(mlird({"check", "--fix", "-"}, model).out, model);
}

/// Its fix inserts a line before it.
std::string outdatedReshape(const std::string &name,
                            const std::string &sizes = "3, 2") {
  return "  " + name + " = tosa.reshape %x {new_shape = array<i64: " + sizes +
         ">} : (tensor<2x3xf32>) -> tensor<" + replaceAll(sizes, ", ", "x") +
         "xf32>\n";
}

/// Its fix removes it.
const std::string idle =
    "  %same = tosa.transpose %x {perms = array<i32: 0, 1>} : "
    "(tensor<2x3xf32>) -> tensor<2x3xf32>\n";

TEST_F(Comments, AFixKeepsRelativeExpectationsOnTarget) {
  std::string two = outdatedReshape("%a") + outdatedReshape("%b", "1, 6");
  for (const auto &[body, expected] :
       std::vector<std::pair<std::string, std::string>>{
           {fault + two + "// expected-error @-3 {{}}\n", "error @-5 "},
           {"// expected-error@+4 {{}}\n\n" + two + fault, "error@+6 "},
           {fault + "// expected-error @above {{}}\n" + two,
            "3x2xf32>\n// expected-error @above"},
           {two + fault + "// expected-error @-1 {{}}\n", "error @-1 "},
           {"// expected-error @+3 {{}}\n" + idle + "\n" + fault, "error @+2 "},
           {"// expected-remark @+2 {{}}\n\n" + outdatedReshape("%y"),
            "remark @+3 "}})
    for (const char *lineBreak : {"\n", "\r\n"}) {
      std::string model = replaceAll(function(body), "\n", lineBreak);
      RunResult fixed = mlird({"check", "--fix", "-"}, model);
      EXPECT_THAT(fixed.out, HasSubstr(replaceAll(expected, "\n", lineBreak)));
      EXPECT_THAT(findings({"-"}, fixed.out), IsEmpty()) << fixed.out;
    }
}

TEST_F(Comments, AFixThatTakesAnExpectationOffTargetIsWithheld) {
  for (const std::string &body :
       {"// expected-remark @below {{}}\n\n" + outdatedReshape("%y"),
        "// expected-note @+1 {{}}\n" + idle + transpose("1, 0"),
        idle + "// expected-warning @above {{}}\n" + transpose("1, 0")})
    EXPECT_EQ(mlird({"check", "--fix", "-"}, function(body)).out,
              function(body));
}

TEST_F(Comments, IgnoreSilencesItsRule) {
  for (const std::string &model :
       {function("// mlird: ignore[transpose-permutation]\n// why\n" + fault),
        function(
            withTrailing("// mlird: ignore[no-op, transpose-permutation] why")),
        brokenModel + "// mlird: ignore-file[transpose-permutation]"})
    EXPECT_THAT(findings({"-"}, model), IsEmpty()) << model;
}

TEST_F(Comments, WhatPointsElsewhereSilencesNothing) {
  for (const std::string &model :
       {function("// expected-error @+2 {{twice}}\n" + fault),
        function("// expected-error @+99 {{twice}}\n" + fault),
        function("// expected-error @above {{twice}}\n" + fault),
        function("// expected-warning @below {{twice}}\n" + fault),
        function("// mlird: ignore[file-encoding]\n" + fault),
        "// mlird: ignore[transpose-permutation]\n" + brokenModel,
        "// expected-error @below {{twice}}\n" + brokenModel})
    EXPECT_THAT(findings({"-"}, model), ElementsAre("<stdin>:3 error"))
        << model;
  EXPECT_THAT(
      findings({"-"}, replaceAll(brokenModel, "{perms",
                                 R"({a = "// expected-error {{a}}", perms)")),
      ElementsAre("<stdin>:2 error"));
}

TEST_F(Comments, AMistypedIgnoreGetsAWarning) {
  for (auto [comment, words] :
       {std::pair{"ignore[transpose-permutaton]",
                  "mean 'transpose-permutation'?"},
        {"ignore-file[no-op, noop]", "'noop'; did you mean 'no-op'?"},
        {"ignore[caf\xE9]", "unknown rule"},
        {"ignore [no-op]", "ignore[RULE]"},
        {"ignore", "ignore[RULE]"},
        {"ignore[]", "ignore[RULE]"},
        {"ignore[no-op", "ignore[RULE]"},
        {"ingore[no-op]", "ignore[RULE]"},
        {"ignore_file[no-op]", "ignore-file[RULE]"}}) {
    nlohmann::json found =
        diagnostics({"-"}, cleanModel + "// mlird: " + comment);
    ASSERT_EQ(found.size(), 1U) << comment;
    EXPECT_EQ(found[0]["rule"], "invalid-ignore");
    EXPECT_EQ(found[0]["severity"], "warning");
    EXPECT_THAT(found[0]["message"].get<std::string>(), HasSubstr(words));
  }
  for (const char *prose :
       {"// mlird: ignores this", "// tell mlird: ignore it"})
    EXPECT_THAT(findings({"-"}, cleanModel + prose), IsEmpty()) << prose;
}

TEST_F(Comments, APromotedWarningMayBeExpected) {
  std::string outdated =
      "  %y = tosa.reshape %x {new_shape = array<i64: 3, 2>} : "
      "(tensor<2x3xf32>) -> tensor<3x2xf32>\n";
  std::string expected = function("// expected-error @+1 {{a}}\n" + outdated);
  EXPECT_THAT(findings({"--warnings-as-errors", "-"}, function(outdated)),
              ElementsAre("<stdin>:2 error"));
  EXPECT_THAT(findings({"--warnings-as-errors", "-"}, expected), IsEmpty());
  write(".mlird.json",
        R"({"rules": {"outdated-tosa": "hint", "no-op": "warning"}})");
  EXPECT_THAT(findings({"--warnings-as-errors", "-"}, function(outdated)),
              ElementsAre("<stdin>:2 hint"));
  EXPECT_THAT(findings({"--warnings-as-errors", "-"}, idleModel),
              ElementsAre("<stdin>:2 error"));
}

} // namespace
} // namespace mlird::test
