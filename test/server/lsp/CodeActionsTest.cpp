#include "test/server/lsp/Samples.h"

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

TEST(CodeActions, NoneAwayFromADiagnostic) {
  LspClient client;
  client.open(brokenModel);
  EXPECT_THAT(actionsAt(client, "%moved :"), IsEmpty());
  EXPECT_THAT(actionsAt(client, "7", {{"only", {"refactor"}}}), IsEmpty());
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
