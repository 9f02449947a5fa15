// What release 0.1.0 offered, which scripts, settings files and editors rely
// on. Nothing here may change.

#include "test/server/LspClient.h"
#include "test/server/lint/LintFixture.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird::test {
namespace {

class Release010 : public LintTest {
protected:
  /// Has every key and every rule of the release.
  const std::string settings = sourcePath("test/server/released/0.1.0.json");
};

std::vector<std::string> keysOf(const Json &object) {
  std::vector<std::string> keys;
  for (const auto &member : object.items())
    keys.push_back(member.key());
  return keys;
}

TEST_F(Release010, CommandsAndFlags) {
  struct Use {
    StringRef arguments;
    int exitCode;
    StringRef output;
  };
  write("broken.mlir", brokenModel);
  write("idle.mlir", idleModel);
  write("marked.mlir", markedModel);
  write("a.gen.mlir", brokenModel);
  write("old.json", readFile(settings));
  const Use uses[] = {
      {"--version", 0, "mlird "},
      {"--help", 0, "Usage:"},
      {"help check", 0, "Usage: mlird check"},
      {"check -h", 0, "Usage: mlird check"},
      {"rules", 0, "reshape-count"},
      {"rules --markdown", 0, "## reshape-count"},
      {"explain reshape-count", 0, "## reshape-count"},
      {"check missing.mlir", 2, ""},
      {"check --format text -j 1 broken.mlir", 1, "broken.mlir:2:49: error: "},
      {"check --format json --jobs 2 broken.mlir", 1, R"("diagnostics")"},
      {"check --format sarif broken.mlir", 1, "2.1.0"},
      {"check --format github broken.mlir", 1, "::error file=broken.mlir"},
      {"check --color always broken.mlir", 1, "\033["},
      {"check --color never --hints idle.mlir", 0, ": hint: "},
      {"check --color auto --warnings-as-errors marked.mlir", 1, ": error: "},
      {"check --stdin-filename in.mlir -", 1, "in.mlir:2:49"},
      {"check --config old.json broken.mlir", 0, ": warning: "},
      {"check --config old.json --force-exclude a.gen.mlir", 0, "0 files"},
      {"check --tosa-target profiles=pro_int marked.mlir", 1, "pro_fp"},
      {"check --diff --unsafe-fixes broken.mlir", 1, "\n+  %y"},
      {"check --fix idle.mlir", 0, "Applied 1 fix"}};
  for (const Use &use : uses) {
    RunResult result =
        mlird(llvm::to_vector(llvm::split(use.arguments, ' ')), brokenModel);
    EXPECT_EQ(result.exitCode, use.exitCode) << use.arguments.str() << result;
    EXPECT_THAT(result.out, HasSubstr(use.output)) << use.arguments.str();
  }
  EXPECT_THAT(mlird({"check", "--load-dialect-plugin", "none.so", "-"}).err,
              testing::AnyOf(HasSubstr("none.so"), HasSubstr("statically")));
}

TEST_F(Release010, FlagsOfTheServer) {
  constexpr StringLiteral session =
      R"({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {}}
// -----
{"jsonrpc": "2.0", "id": 2, "method": "shutdown"}
)";
  for (const std::vector<StringRef> &arguments :
       std::vector<std::vector<StringRef>>{
           {"-lit-test"},
           {"--lit-test=true", "--log=info", "--config", settings},
           {"serve", "--stdio", "--clientProcessId=1", "--log=error", "-j2",
            "--input-style=delimited", "--pretty", "--tosa-target=level=8k"}}) {
    RunResult result = mlird(arguments, session);
    EXPECT_EQ(result.exitCode, 0) << result;
    EXPECT_THAT(result.out, HasSubstr(R"("hoverProvider": true)"));
  }
}

TEST_F(Release010, RuleNamesInSettingsAndComments) {
  std::vector<std::string> rules =
      keysOf(Json::parse(readFile(settings)).at("rules"));
  EXPECT_THAT(findings({"--config", settings, "-"}, brokenModel),
              ElementsAre("<stdin>:2 warning"));
  // An unknown name in the list would get a warning.
  std::erase(rules, "invalid-ignore");
  std::string list = "[" + llvm::join(rules, ", ") + "]\n";
  EXPECT_THAT(findings({"-"}, "// mlird: ignore-file[transpose-permutation]\n" +
                                  brokenModel),
              IsEmpty());
  EXPECT_THAT(
      findings({"-"}, function("// mlird: ignore" + list + transpose("1, 1"))),
      IsEmpty());
  LspClient client;
  for (const std::string &rule : rules)
    EXPECT_TRUE(
        client.request("mlird/explain", {{"rule", rule}}).contains("result"))
        << rule;
}

TEST_F(Release010, FieldsOfTheJsonReport) {
  using testing::IsSupersetOf;
  Json report =
      Json::parse(mlird({"check", "--format=json", "-"}, brokenModel).out);
  EXPECT_EQ(report.at("version"), 1);
  EXPECT_THAT(keysOf(report.at("summary")),
              IsSupersetOf({"files", "errors", "warnings", "hints",
                            "appliedFixes", "uncheckedOps", "failures"}));
  const Json &found = report.at("diagnostics").at(0);
  EXPECT_THAT(keysOf(found),
              IsSupersetOf({"file", "rule", "severity", "message", "range",
                            "related", "fixes"}));
  EXPECT_EQ(found.at("range").at("start"), (Json{{"line", 2}, {"column", 49}}));
  const Json &fix = found.at("fixes").at(0);
  EXPECT_THAT(keysOf(fix), IsSupersetOf({"title", "safe", "edits"}));
  EXPECT_THAT(keysOf(fix.at("edits").at(0)), IsSupersetOf({"range", "text"}));
}

TEST_F(Release010, SettingsOfTheEditor) {
  auto hintsWith = [](const Json &hints) {
    LspClient client(LspClient::fullCapabilities(), {{"inlayHints", hints}});
    client.open(cleanModel);
    return client
        .ask("textDocument/inlayHint", {{"range", client.wholeRange()}})
        .size();
  };
  EXPECT_EQ(hintsWith({{"enable", true}}), 1U);
  EXPECT_EQ(hintsWith({{"enable", false}}), 0U);
  EXPECT_EQ(hintsWith({{"axisOrder", false}}), 0U);

  // A setting that the server knows is refused if it has the wrong type.
  for (const char *name :
       {"inferredSizes", "constantOperands", "refinedTypes"}) {
    LspClient client(LspClient::fullCapabilities(),
                     {{"inlayHints", {{name, 7}}}});
    EXPECT_THAT(client.notification("window/showMessage").value("message", ""),
                HasSubstr(name));
  }
  LspClient client(LspClient::fullCapabilities(),
                   {{"tosaTarget", "profiles=pro_int"}});
  client.open(cleanModel);
  EXPECT_EQ(client.diagnostics().size(), 1U);

  EXPECT_THAT(
      keysOf(
          Json::parse(readFile(sourcePath("editors/vscode/package.json")))
              .at(Json::json_pointer("/contributes/configuration/properties"))),
      testing::IsSupersetOf(
          {"mlird.server.path", "mlird.server.arguments", "mlird.trace.server",
           "mlird.tosaTarget", "mlird.inlayHints.enable",
           "mlird.inlayHints.axisOrder", "mlird.inlayHints.inferredSizes",
           "mlird.inlayHints.constantOperands",
           "mlird.inlayHints.refinedTypes"}));
}

TEST_F(Release010, RequestsOfTheServer) {
  LspClient client;
  client.open(cleanModel);
  Json params = {{"range", client.wholeRange()}, {"newName", "z"}};
  for (std::string method :
       {"hover", "definition", "references", "documentHighlight",
        "prepareRename", "rename", "completion", "inlayHint", "documentSymbol",
        "foldingRange", "semanticTokens/full", "semanticTokens/range",
        "codeAction"})
    EXPECT_FALSE(
        client.askAt("textDocument/" + method, "%|y", params).is_null())
        << method;
  EXPECT_FALSE(client.request("mlird/rules").at("result").empty());
  EXPECT_TRUE(
      client.request("mlir/convertToBytecode", {{"uri", LspClient::defaultUri}})
          .at("result")
          .contains("output"));
}

} // namespace
} // namespace mlird::test
