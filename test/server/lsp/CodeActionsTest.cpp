#include "test/server/lsp/Samples.h"
#include "test/support/Sandbox.h"

namespace mlird::test::serving {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string outdatedModel = R"(
func.func @f(%a: tensor<3x6xf32>) -> tensor<18xf32> {
  %b = tosa.reshape %a {new_shape = array<i64: 2, 9>} : (tensor<3x6xf32>) -> tensor<2x9xf32>
  // Stays.
  %same = tosa.transpose %b {perms = array<i32: 0, 1>} : (tensor<2x9xf32>) -> tensor<2x9xf32>
  %c = tosa.reshape %same {new_shape = array<i64: 18>} : (tensor<2x9xf32>) -> tensor<18xf32>
  return %c : tensor<18xf32>
}
)";

Json actionsAt(LspClient &client, const std::string &needle,
               Json context = Json::object()) {
  context["diagnostics"] = Json::array();
  return client.ask("textDocument/codeAction",
                    {{"range", client.rangeOf(needle)}, {"context", context}});
}

Json titled(const Json &actions, const std::string &words) {
  for (const Json &action : actions)
    if (action["title"].get<std::string>().find(words) != std::string::npos)
      return action;
  throw std::runtime_error("no '" + words + "' in " + actions.dump());
}

TEST(CodeActions, TheBestFixIsPreferredAndClearsTheDiagnostic) {
  LspClient client;
  client.open(brokenModel);
  Json diagnostics = client.diagnostics();
  Json actions = actionsAt(client, "7");
  EXPECT_EQ(actions.at(0)["kind"], "quickfix");
  EXPECT_THAT(actions[0]["title"].get<std::string>(),
              testing::StartsWith("Use [2, 0, 1]"));
  EXPECT_EQ(actions[0]["diagnostics"], diagnostics);
  for (const Json &action : actions)
    EXPECT_EQ(action.value("isPreferred", false), &action == &actions[0]);
  client.apply(actions[0]["edit"]);
  EXPECT_EQ(client.text(), cleanModel);
  EXPECT_THAT(client.diagnostics(), IsEmpty());
}

TEST(CodeActions, FixesThatTieAreNotPreferred) {
  LspClient client;
  client.open(R"(
func.func @f(%x: tensor<9xf32>) -> tensor<8xf32> {
  %y = stablehlo.slice %x [0:9] : (tensor<9xf32>) -> tensor<8xf32>
  return %y : tensor<8xf32>
})");
  Json actions = actionsAt(client, "0:9");
  EXPECT_FALSE(titled(actions, "limits [8]").contains("isPreferred"));
  EXPECT_FALSE(titled(actions, "starts [1]").contains("isPreferred"));
}

TEST(CodeActions, NoneAwayFromADiagnostic) {
  LspClient client;
  client.open(brokenModel);
  EXPECT_THAT(actionsAt(client, "%moved :"), IsEmpty());
  EXPECT_THAT(actionsAt(client, "7", {{"only", {"refactor"}}}), IsEmpty());
}

TEST(CodeActions, AHeadersActionsStayOutOfItsBody) {
  LspClient client;
  client.open("func.func @f(%none: tensor<0x4xf32>) {\n"
              "  %one = arith.constant 1 : i32\n"
              "  cf.br ^last\n"
              "^last:\n"
              "  return\n"
              "}\n");
  EXPECT_THAT(actionsAt(client, "@f"), Not(IsEmpty()));
  for (const char *inBody : {"%one", "^last:", "return", "}"})
    EXPECT_THAT(actionsAt(client, inBody), IsEmpty()) << inBody;
}

TEST(CodeActions, CommentsSilenceTheDiagnostic) {
  for (auto [title, comment] :
       {std::pair{"expected-error", "  // expected-error @below {{"},
        {"on this statement", "  // mlird: ignore[transpose-permutation]\n"},
        {"in this file", "// mlird: ignore-file[transpose-permutation]\n"}}) {
    LspClient client;
    client.open(brokenModel);
    client.apply(titled(actionsAt(client, "7"), title)["edit"]);
    EXPECT_THAT(client.text(), HasSubstr(comment));
    EXPECT_THAT(client.diagnostics(), IsEmpty()) << client.text();
  }
}

/// Takes the action with `words` in its title for the first diagnostic.
void silenceFirst(LspClient &client, const std::string &words) {
  Json actions = client.ask("textDocument/codeAction",
                            {{"range", client.diagnostics().at(0).at("range")},
                             {"context", {{"diagnostics", Json::array()}}}});
  client.apply(titled(actions, words)["edit"]);
}

TEST(CodeActions, MlirOptAcceptsTheExpectedError) {
  for (auto [body, comment] :
       {std::pair{"%0 = arith.addf %a, %a : i32",
                  "{{'arith.addf' op operand #0 must be"},
        {"%0 =\n arith.addf %a,\n %a : i32", "must be"},
        {"%0 = arith.addi %a,\n   %absent : i32", "{{}}\n   %absent"},
        {"%0 = arith.addi %a,\n   %a %a : i32", "{{expected ':'}}"},
        {"%0 = arith.constant 1.0 : i16", "{{floating point"},
        {"%0 = arith.addi %a, %a : i64", "expected-note"},
        {"%0 = arith.addi %a, %1 : i32\n%1 = arith.addi %a, %a : i32",
         "expected-note"},
        {"%0 = arith.addi %a, %a : i32\n%0 = arith.addi %a, %a : i32",
         "expected-note"},
        {"%0 = arith.adi %a, %a : i32", "{{}}"},
        {"func.call @absent() : () -> ()", "{{}}"},
        {"%0 = tosa.transpose %x\n  {perms = array<i32: 1, 1>} : "
         "(tensor<2x3xf32>) -> tensor<3x2xf32>",
         "{{}}\n%0"}}) {
    LspClient client;
    client.open(std::string("func.func @f(%a: i32, %x: tensor<2x3xf32>) {\n") +
                body + "\n  return\n}\n");
    silenceFirst(client, "expected-error");
    EXPECT_THAT(client.text(), HasSubstr(comment));
    EXPECT_THAT(client.diagnostics(), IsEmpty()) << client.text();
    RunResult verdict = Sandbox().run(
        {MLIRD_LLVM_TOOLS_DIR "/mlir-opt", "--verify-diagnostics"},
        client.text());
    EXPECT_EQ(verdict.exitCode, 0) << client.text() << verdict.err;
  }
}

TEST(CodeActions, IgnoreKeepsExpectationsOnTheirLines) {
  std::string ignore = "// mlird: ignore[unknown-dialect]\n";
  std::string op = "acme.op\n";
  for (const auto &[before, after] :
       std::vector<std::pair<std::string, std::string>>{
           {"// expected-error@+1 {{a}}\n" + op,
            ignore + "// expected-error@+1 {{a}}\n" + op},
           {"// expected-note @below {{a}}\n" + op,
            ignore + "// expected-note @below {{a}}\n" + op},
           {"// expected-error @+2 {{a}}\n\n" + op,
            "// expected-error @+3 {{a}}\n\n" + ignore + op},
           {"module {}\n" + op + "// expected-error @-2 {{a}}\n",
            "module {}\n" + ignore + op + "// expected-error @-3 {{a}}\n"}}) {
    LspClient client;
    client.open(before);
    silenceFirst(client, "on this statement");
    EXPECT_EQ(client.text(), after);
    EXPECT_THAT(client.diagnostics(), IsEmpty()) << after;
  }
}

TEST(CodeActions, NoCommentGoesBeforeAByteOrderMark) {
  std::string mark = "\xEF\xBB\xBF";
  LspClient client;
  client.open(mark + "acme.op\n");
  EXPECT_THAT(actionsAt(client, mark).dump(),
              Not(HasSubstr("byte-order-mark on this statement")));
  client.apply(
      titled(actionsAt(client, "acme"), "dialect on this statement")["edit"]);
  EXPECT_EQ(client.text(),
            mark + "// mlird: ignore[unknown-dialect]\nacme.op\n");
}

TEST(CodeActions, FixAllAppliesTheSafeFixesOnly) {
  for (const char *kind : {"source.fixAll", "source.fixAll.mlird"}) {
    LspClient client;
    client.open(outdatedModel + "// -----\n" + brokenModel);
    Json actions = actionsAt(client, "func", {{"only", {kind}}});
    ASSERT_EQ(actions.size(), 1U);
    EXPECT_EQ(actions[0]["kind"], kind);
    client.apply(actions[0]["edit"]);
    EXPECT_THAT(client.text(), HasSubstr("// Stays."));
    Json diagnostics = client.diagnostics();
    ASSERT_EQ(diagnostics.size(), 1U) << client.text();
    EXPECT_EQ(client.textOf(diagnostics[0]["range"]), "7");
    EXPECT_THAT(actionsAt(client, "func", {{"only", {kind}}}), IsEmpty());
  }
}

TEST(CodeActions, FixAllSparesTheNoOpsOfALitTest) {
  for (std::string header : {"", "// RUN: mlir-opt %s"}) {
    std::string text = header + outdatedModel;
    LspClient client;
    client.open(text);
    client.apply(
        actionsAt(client, "func", {{"only", {"source.fixAll"}}}).at(0)["edit"]);
    EXPECT_EQ(StringRef(client.text()).contains("%same"), !header.empty());
    EXPECT_EQ(client.text(),
              Sandbox().mlird({"check", "--fix", "-"}, text).out);
  }
}

TEST(CodeActions, UpgradeLeavesTheOtherFixes) {
  LspClient client;
  client.open(outdatedModel);
  client.apply(
      actionsAt(client, "func", {{"only", {"source.upgrade"}}}).at(0)["edit"]);
  EXPECT_THAT(client.text(), Not(HasSubstr("new_shape")));
  EXPECT_THAT(client.text(), HasSubstr("%same = tosa.transpose"));
  EXPECT_THAT(underlined(client, warningSeverity), IsEmpty());
}

TEST(CodeActions, WholeFileEditsWaitForResolve) {
  Json capabilities = LspClient::fullCapabilities();
  capabilities["textDocument"]["codeAction"]["resolveSupport"]["properties"] = {
      "edit"};
  LspClient client(capabilities);
  client.open(outdatedModel);
  Json action = titled(actionsAt(client, "new_shape", {{"triggerKind", 2}}),
                       "Upgrade all");
  EXPECT_FALSE(action.contains("edit"));
  client.apply(
      client.request("codeAction/resolve", action).at("result")["edit"]);
  EXPECT_THAT(client.text(), Not(HasSubstr("new_shape")));
}

TEST(CodeActions, AskingChangesNothing) {
  LspClient client;
  client.open(outdatedModel);
  Json before = client.diagnostics();
  EXPECT_TRUE(
      titled(actionsAt(client, "new_shape"), "all safe").contains("edit"));
  client.replace("Stays", "Rests");
  EXPECT_EQ(client.diagnostics(), before);
}

} // namespace
} // namespace mlird::test::serving
