// The editor's settings, and `.mlird.json` as it changes under the server.

#include "test/server/lsp/Samples.h"
#include "test/support/Sandbox.h"

#include <filesystem>

namespace mlird::test::serving {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr const char *milder =
    R"({"rules": {"transpose-permutation": "warning"}})";

const Json integersOnly{{"tosaTarget", "profiles=pro_int"}};

std::string shownMessage(LspClient &client) {
  return client.notification("window/showMessage").at("message");
}

TEST(ServerSettings, ATargetComesAndGoes) {
  LspClient client(LspClient::fullCapabilities(), integersOnly);
  client.open(cleanModel);
  EXPECT_THAT(client.diagnostics().dump(), HasSubstr("pro_fp"));
  client.notify("workspace/didChangeConfiguration",
                {{"settings", {{"mlird", {{"tosaTarget", ""}}}}}});
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  Json refresh = client.await([](const Json &message) {
    return message.value("method", "") == "workspace/inlayHint/refresh";
  });
  EXPECT_FALSE(refresh.contains("params"));
}

TEST(ServerSettings, ArePulledFromAClientThatHoldsThem) {
  LspClient client(Json{{"workspace", {{"configuration", true}}}});
  EXPECT_EQ(client.notification("workspace/configuration")["items"][0],
            (Json{{"section", "mlird"}}));
  client.open(cleanModel);
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  client.answers["workspace/configuration"] = Json::array({integersOnly});
  client.notify("workspace/didChangeConfiguration", {{"settings", nullptr}});
  EXPECT_THAT(underlined(client), SizeIs(1));
}

TEST(ServerSettings, LaterOnesAreLaidOverTheInitializationOptions) {
  for (const char *reply :
       {"null", "{}", "[]", R"({"inlayHints": {"enable": false}})"}) {
    LspClient client(LspClient::mlird());
    client.answers["workspace/configuration"] =
        Json::array({Json::parse(reply)});
    client.initialize({{"workspace", {{"configuration", true}}}}, integersOnly);
    client.notification("workspace/configuration");
    client.open(cleanModel);
    EXPECT_THAT(client.diagnostics().dump(), HasSubstr("pro_fp")) << reply;
  }
}

TEST(ServerSettings, AWrongOneIsNamed) {
  LspClient client(LspClient::fullCapabilities(),
                   {{"inlayHints", {{"axisOrder", "yes"}}}});
  EXPECT_THAT(shownMessage(client), HasSubstr("mlird.inlayHints.axisOrder"));
  client.notify("workspace/didChangeConfiguration",
                {{"settings", {{"mlird", {{"tosaTarget", "level=9k"}}}}}});
  EXPECT_THAT(shownMessage(client), HasSubstr("mlird.tosaTarget"));
}

TEST(ServerSettings, TheConfigurationFileIsFollowedWithoutAWatcher) {
  Sandbox sandbox;
  sandbox.write("my models/a.mlir", "");
  LspClient client;
  client.open(brokenModel, "file://" + sandbox.path() + "/my%20models/a.mlir");
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  std::filesystem::rename(sandbox.write("new", milder),
                          sandbox.path(".mlird.json"));
  EXPECT_THAT(underlined(client, warningSeverity), ElementsAre("7"));
  std::filesystem::remove(sandbox.path(".mlird.json"));
  EXPECT_THAT(underlined(client), ElementsAre("7"));
}

TEST(ServerSettings, AnIrdlFileIsFollowedToo) {
  Sandbox sandbox;
  sandbox.write(".mlird.json", R"({"irdl": ["mine.irdl"]})");
  sandbox.write("mine.irdl", "irdl.dialect @mine { irdl.operation @one {} }");
  LspClient client;
  client.open(R"("mine.other"() : () -> ())", "file://" + sandbox.path("a"));
  EXPECT_THAT(underlined(client), SizeIs(1));
  std::filesystem::rename(
      sandbox.write("new", "irdl.dialect @mine { irdl.operation @other {} }"),
      sandbox.path("mine.irdl"));
  EXPECT_THAT(client.diagnostics(), IsEmpty());
}

TEST(ServerSettings, AFaultyIrdlFileIsNamedAndTheDefaultsApply) {
  Sandbox sandbox;
  sandbox.write(".mlird.json", R"({"irdl": ["good.irdl", "bad.irdl"],
      "rules": {"transpose-permutation": "off"}})");
  sandbox.write("good.irdl", "irdl.dialect @mine {}");
  sandbox.write("bad.irdl", "irdl.dialect @func {}");
  LspClient client;
  client.open(brokenModel, "file://" + sandbox.path("a.mlir"));
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  EXPECT_THAT(shownMessage(client), HasSubstr("bad.irdl: the dialect 'func'"));
}

TEST(ServerSettings, LocalhostNamesThisMachine) {
  Sandbox sandbox;
  sandbox.write(".mlird.json", milder);
  LspClient client;
  for (const char *start : {"file://localhost", "file://LocalHost", "file:"}) {
    client.open(brokenModel, start + sandbox.path("a.mlir"));
    EXPECT_THAT(underlined(client, warningSeverity), ElementsAre("7")) << start;
  }
}

TEST(ServerSettings, AnErrorInTheConfigurationIsShownOnce) {
  Sandbox sandbox;
  sandbox.write(".mlird.json", R"({"exclud": []})");
  LspClient client;
  for (const char *name : {"a.mlir", "b.mlir"}) {
    client.open(brokenModel, "file://" + sandbox.path(name));
    EXPECT_THAT(underlined(client), ElementsAre("7"));
  }
  EXPECT_EQ(shownMessage(client),
            "mlird: unknown key 'exclud'; did you mean 'exclude'? The default "
            "settings apply until " +
                sandbox.path(".mlird.json") + " is corrected.");
  EXPECT_THAT(client.unread(), IsEmpty());
}

TEST(ServerSettings, AnExcludedFileGetsNoDiagnosticsAndNoFixes) {
  Sandbox sandbox;
  sandbox.write(".mlird.json", R"({"exclude": ["made"]})");
  LspClient client;
  client.open(brokenModel, "file://" + sandbox.path("made/a.mlir"));
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  EXPECT_EQ(client.ask("textDocument/codeAction", codeActionParams()),
            Json::array());
  EXPECT_NE(client.askAt("textDocument/hover", "%moved"), nullptr);
}

TEST(ServerSettings, FixingAnExcludedFileSaysWhyItCannot) {
  Sandbox sandbox;
  sandbox.write(".mlird.json", R"({"exclude": ["a.mlir"]})");
  Json capabilities = LspClient::fullCapabilities();
  capabilities["textDocument"]["codeAction"]["disabledSupport"] = true;
  LspClient client(capabilities);
  client.open(brokenModel, "file://" + sandbox.path("a.mlir"));
  Json params = codeActionParams();
  EXPECT_THAT(client.ask("textDocument/codeAction", params), IsEmpty());
  params["context"]["only"] = {"source.fixAll.mlird"};
  Json action = client.ask("textDocument/codeAction", params).at(0);
  EXPECT_THAT(action.at("disabled").dump(), HasSubstr("excluded"));
  EXPECT_FALSE(action.contains("edit"));
}

TEST(ServerSettings, TextWithoutAFileTakesTheRootsConfiguration) {
  Sandbox sandbox;
  sandbox.write(".mlird.json", milder);
  LspClient client(LspClient::mlird());
  client.request("initialize", {{"rootUri", "file://" + sandbox.path()}});
  client.open(brokenModel);
  EXPECT_THAT(underlined(client, warningSeverity), ElementsAre("7"));
}

TEST(ServerSettings, TheCommandLineMayNameTheConfiguration) {
  Sandbox sandbox;
  LspClient client(
      LspClient::mlird({"--config", sandbox.write("team.json", milder)}));
  client.initialize();
  client.open(brokenModel);
  EXPECT_THAT(underlined(client, warningSeverity), ElementsAre("7"));
}

} // namespace
} // namespace mlird::test::serving
