// The life cycle, and messages that are wrong in every way.

#include "test/server/lsp/Samples.h"
#include "test/support/Sandbox.h"

#include "llvm/Support/Base64.h"
#include "llvm/Support/Error.h"

namespace mlird::test::serving {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

int errorCode(const Json &response) { return response.at("error").at("code"); }

void expectServing(LspClient &client) {
  client.open(brokenModel, "untitled:still-serving");
  EXPECT_THAT(underlined(client), ElementsAre("7"));
}

TEST(Protocol, FollowsTheLifeCycle) {
  LspClient client(LspClient::mlird({"--stdio"}));
  EXPECT_EQ(errorCode(client.request("textDocument/hover")), -32002);
  client.open(brokenModel);
  EXPECT_EQ(errorCode(client.request("initialize", Json::array())), -32602);
  client.initialize();
  EXPECT_EQ(client.serverCapabilities()["textDocumentSync"]["change"], 2);
  EXPECT_EQ(errorCode(client.request("initialize", Json::object())), -32600);
  EXPECT_EQ(client.request("shutdown").at("result"), nullptr);
  EXPECT_EQ(errorCode(client.request("mlird/rules")), -32600);
  client.notify("exit");
  EXPECT_EQ(client.exitCode(), 0);
  EXPECT_TRUE(client.unread().empty());
}

TEST(Protocol, ExitWithoutShutdownIsAFailure) {
  LspClient client;
  client.notify("exit");
  EXPECT_EQ(client.exitCode(), 1);
}

TEST(Protocol, FinishesItsWorkWhenTheInputClosesInMidMessage) {
  LspClient client;
  client.open(brokenModel);
  int id = client.startRequest("textDocument/codeAction", codeActionParams());
  client.sendBytes("Content-Length: 100\r\n\r\n{\"jsonrpc\"");
  client.closeInput();
  EXPECT_EQ(client.exitCode(), 1);
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  EXPECT_FALSE(client.response(id).at("result").empty());
}

TEST(Protocol, AnswersMalformedMessagesAndCarriesOn) {
  LspClient client;
  for (const auto &[bytes, code] : std::vector<std::pair<std::string, int>>{
           {LspClient::frame("{\"jsonrpc\":"), -32700},
           {LspClient::frame(""), -32700},
           {LspClient::frame(std::string(100'000, '[')), -32700},
           {LspClient::frame("[]"), -32600},
           {LspClient::frame(R"({"method": "exit"})"), -32600},
           {"Content-Length: 1073741824\r\n\r\n", -32700},
           {"Content-Length: many\r\n\r\n{}", -32700}}) {
    client.sendBytes(bytes);
    EXPECT_EQ(errorCode(client.response(nullptr)), code) << bytes.substr(0, 60);
  }
  expectServing(client);
}

TEST(Protocol, TakesLowerCaseHeadersAndStringIds) {
  LspClient client;
  std::string body = R"({"jsonrpc": "2.0", "id": "a", "method": "$/what"})";
  client.sendBytes("content-length: " + std::to_string(body.size()) +
                   "\r\ncontent-type: application/vscode-jsonrpc\r\n\r\n" +
                   body);
  EXPECT_EQ(errorCode(client.response("a")), -32601);
}

TEST(Protocol, RefusesWrongParameters) {
  LspClient client;
  client.open(brokenModel);
  for (const char *patch : {R"({"textDocument": {"uri": 3}})",
                            R"({"range": {"start": {"line": "one"}}})",
                            R"({"range": {"end": {"character": -1}}})",
                            R"({"context": {"only": "quickfix"}})"}) {
    Json params = codeActionParams();
    params.merge_patch(Json::parse(patch));
    EXPECT_EQ(errorCode(client.request("textDocument/codeAction", params)),
              -32602)
        << patch;
  }
  client.notify("no/such", Json::object());
  client.notify("textDocument/didOpen", {{"textDocument", {{"uri", 3}}}});
  EXPECT_THAT(client.notification("window/showMessage")["message"].dump(),
              HasSubstr("textDocument.uri"));
  expectServing(client);
}

TEST(Protocol, HasNothingToSayOfAFileThatIsNotOpen) {
  LspClient client;
  client.notify("textDocument/didChange",
                {{"textDocument", {{"uri", "untitled:x"}, {"version", 2}}},
                 {"contentChanges", Json::array({{{"text", "}"}}})}});
  EXPECT_EQ(
      client.request("textDocument/codeAction", codeActionParams("untitled:x"))
          .at("result"),
      nullptr);
  EXPECT_TRUE(client.unread().empty());
}

TEST(Protocol, KeepsReadingWhileTheClientDoesNot) {
  LspClient client;
  // Both directions carry far more than a pipe holds.
  int last = 0;
  for (int count = 0; count < 300; ++count)
    last = client.startRequest(std::string(4000, 'm'));
  EXPECT_EQ(errorCode(client.response(last)), -32601);
}

TEST(Protocol, RunsLitTestsOneMessageAtATime) {
  RunResult result = Sandbox().mlird({"--lit-test"}, R"(// RUN: mlird
{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"capabilities":{}}}
// -----
{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":{
  "uri":"test:///a.mlir","version":1,"text":"func.func"}}}
// -----
{"jsonrpc":"2.0","method":"textDocument/didChange","params":{"textDocument":{
  "uri":"test:///a.mlir","version":2},"contentChanges":[{"text":""}]}}
// -----
{"jsonrpc":"2.0","id":1,"method":"shutdown"}
// -----
{"jsonrpc":"2.0","method":"exit"})");
  EXPECT_EQ(result.exitCode, 0) << result;
  EXPECT_THAT(result.out, HasSubstr("\"version\": 1\n"));
  EXPECT_THAT(result.out, HasSubstr("\"diagnostics\": [],"));
}

TEST(Protocol, TakesTheFlagsOfTheStockServer) {
  StringRef input =
      R"({"jsonrpc":"2.0","id":0,"method":"initialize","params":{}})";
  RunResult plain = Sandbox().mlird({"-input-style=delimited"}, input);
  EXPECT_THAT(plain.out, HasSubstr(R"("id":0,)"));
  EXPECT_EQ(plain.err, "");
  RunResult pretty = Sandbox().mlird(
      {"serve", "--input-style", "delimited", "--pretty", "--log=verbose"},
      input);
  EXPECT_THAT(pretty.out, HasSubstr("\n  \"id\": 0,"));
  EXPECT_THAT(pretty.err, HasSubstr("<-- initialize(0)"));
}

TEST(Protocol, TakesTruthValuesAndTheClientsProcess) {
  StringRef input =
      R"({"jsonrpc":"2.0","id":0,"method":"initialize","params":{}})";
  for (auto [flag, answer] : {std::pair{"--pretty=true", "\"id\": 0,"},
                              {"--pretty=0", "\"id\":0,"},
                              {"--lit-test=1", "\"id\": 0,"},
                              {"--lit-test=false", "\"id\":0,"},
                              {"--clientProcessId=123", "\"id\":0,"}})
    EXPECT_THAT(Sandbox().mlird({"--input-style=delimited", flag}, input).out,
                HasSubstr(answer))
        << flag;
}

TEST(Protocol, EditsNameTheVersionThatTheyWereMadeFor) {
  Json capabilities = LspClient::fullCapabilities();
  capabilities["workspace"]["workspaceEdit"]["documentChanges"] = true;
  LspClient client(capabilities);
  client.open(brokenModel);
  client.diagnostics();
  int id = client.startRequest("textDocument/codeAction", codeActionParams());
  client.replace("@f", "@g");
  Json fix = client.response(id).at("result").at(0).at("edit");
  Json rename =
      client.askAt("textDocument/rename", "%moved", {{"newName", "%to"}});
  for (const auto &[edit, version] : {std::pair{fix, 1}, {rename, 2}}) {
    EXPECT_FALSE(edit.contains("changes"));
    const Json &change = edit.at("documentChanges").at(0);
    EXPECT_EQ(change.at("textDocument"),
              (Json{{"uri", LspClient::defaultUri}, {"version", version}}));
    EXPECT_FALSE(change.at("edits").empty());
  }
}

TEST(Protocol, CodeActionsAreCommandsForAClientWithoutLiterals) {
  LspClient client(Json{{"workspace", {{"applyEdit", true}}}});
  client.open(brokenModel);
  Json command =
      client.ask("textDocument/codeAction", codeActionParams()).at(0);
  EXPECT_FALSE(command.contains("edit"));
  EXPECT_THAT(
      client.serverCapabilities().at("executeCommandProvider").at("commands"),
      testing::Contains(command.at("command")));
  EXPECT_EQ(client.request("workspace/executeCommand", command).at("result"),
            nullptr);
  client.apply(client.notification("workspace/applyEdit").at("edit"));
  EXPECT_EQ(client.text(), cleanModel);
  EXPECT_EQ(errorCode(client.request("workspace/executeCommand",
                                     {{"command", "other"}})),
            -32602);

  LspClient unable(Json::object());
  unable.open(brokenModel);
  EXPECT_EQ(unable.ask("textDocument/codeAction", codeActionParams()),
            Json::array());
}

TEST(Protocol, ExplainsRules) {
  LspClient client;
  client.open(brokenModel);
  Json rule = client.diagnostics().at(0).at("code");
  Json page = client.request("mlird/explain", {{"rule", rule}}).at("result");
  EXPECT_THAT(page["markdown"].get<std::string>(),
              HasSubstr(rule.get<std::string>()));
  page.erase("markdown");
  EXPECT_THAT(client.request("mlird/rules").at("result"),
              testing::Contains(page));
  EXPECT_EQ(errorCode(client.request("mlird/explain", {{"rule", "no"}})),
            -32602);
}

TEST(Protocol, ConvertsToBytecodeAndBack) {
  Sandbox sandbox;
  LspClient client;
  client.open(cleanModel);
  Json document{{"uri", LspClient::defaultUri}};
  std::string encoded =
      client.request("mlir/convertToBytecode", document).at("result")["output"];
  std::vector<char> bytes;
  ASSERT_FALSE(llvm::errorToBool(llvm::decodeBase64(encoded, bytes)));

  Json file{{"uri", "mlir.bytecode-mlir:" + sandbox.path() + "/a%20b.mlirbc"}};
  EXPECT_EQ(errorCode(client.request("mlir/convertFromBytecode", file)),
            -32803);
  sandbox.write("a b.mlirbc", {bytes.data(), bytes.size()});
  EXPECT_THAT(
      client.request("mlir/convertFromBytecode", file).at("result").dump(),
      HasSubstr("array<i32: 2, 0, 1>"));
  sandbox.write("a b.mlirbc", {bytes.data(), bytes.size() / 2});
  EXPECT_TRUE(
      client.request("mlir/convertFromBytecode", file).contains("error"));

  client.replace("%moved", "%other");
  EXPECT_EQ(errorCode(client.request("mlir/convertToBytecode", document)),
            -32803);
}

} // namespace
} // namespace mlird::test::serving
