// Workers that are slow, stopped or killed. Stopping one holds a check open for
// as long as a test needs.

#include "test/server/lsp/Samples.h"
#include "test/support/Sandbox.h"

#include <csignal>
#include <fstream>
#include <thread>

namespace mlird::test::serving {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr const char *codeAction = "textDocument/codeAction";

/// Returns once the server has dealt with all that was sent before.
void roundTrip(LspClient &client) { client.request("mlird/rules"); }

/// The letter that `ps` shows, or X once it is gone.
char stateOf(int process) {
  std::string skipped;
  char state = 'X';
  std::ifstream("/proc/" + std::to_string(process) + "/stat") >> skipped >>
      skipped >> state;
  return state;
}

/// The clock ticks for which it has run in user mode.
int ticksOf(int process) {
  std::ifstream stat("/proc/" + std::to_string(process) + "/stat");
  std::string skipped;
  for (int field = 1; field < 14; ++field)
    stat >> skipped;
  int ticks = 0;
  stat >> ticks;
  return ticks;
}

/// For what a process does without telling anyone.
void waitUntil(const std::function<bool()> &holds) {
  for (int tries = 0; !holds(); ++tries) {
    if (tries == 60'000)
      throw std::runtime_error("what was awaited did not happen");
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

/// Opens a clean model, stops its worker and returns that.
int openAndStop(LspClient &client, const std::string &text = cleanModel) {
  client.open(text);
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  int worker = client.workers().at(0);
  kill(worker, SIGSTOP);
  waitUntil([&] { return stateOf(worker) == 'T'; });
  return worker;
}

TEST(Scheduling, SurvivesTheWorkerBeingKilledInMidCheck) {
  // One server each, since a statement under way at two deaths gets the blame.
  for (int signal : {SIGKILL, SIGSEGV}) {
    LspClient client;
    client.open(longModel(20'000));
    roundTrip(client);
    int worker = client.workers().at(0);
    waitUntil([&] {
      roundTrip(client);
      return ticksOf(worker) > 1 || !client.unread().empty();
    });
    kill(worker, signal);
    waitUntil([&] { return stateOf(worker) == 'X'; });
    EXPECT_THAT(underlined(client), ElementsAre("%missing"));
    client.replace("%missing", "%v1");
    EXPECT_THAT(client.diagnostics(), IsEmpty());
  }
}

TEST(Scheduling, ServesOtherDocumentsWhileIrdlIsLoaded) {
  std::string definitions = "irdl.dialect @mine {\n";
  for (int index = 0; index < 20'000; ++index)
    definitions += "  irdl.operation @op" + std::to_string(index) + " {}\n";
  Sandbox sandbox;
  sandbox.write("mine.irdl", definitions + "}\n");
  sandbox.write(".mlird.json", R"({"irdl": ["mine.irdl"]})");
  std::string uri = "file://" + sandbox.path("a.mlir");
  LspClient client;
  client.open(R"("mine.other"() : () -> ())", uri);
  std::vector<int> workers;
  waitUntil([&] { return !(workers = client.workers()).empty(); });
  kill(workers.front(), SIGSTOP);

  client.open(brokenModel);
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  kill(workers.front(), SIGCONT);
  client.select(uri);
  EXPECT_THAT(underlined(client), SizeIs(1));
}

TEST(Scheduling, LosesNoTextAndNoRequestWithTheWorker) {
  LspClient client;
  int worker = openAndStop(client);
  client.replace("0, 1>", "0, 6>");
  int outdated = client.startRequest(codeAction, codeActionParams());
  client.replace("6>", "7>");
  int current = client.startRequest(codeAction, codeActionParams());
  roundTrip(client);
  kill(worker, SIGKILL);
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  EXPECT_EQ(client.response(outdated).at("error")["code"], -32801);
  EXPECT_FALSE(client.response(current).at("result").empty());
}

TEST(Scheduling, SaysSoWhenNoWorkerLivesAndTriesAgainAtTheNextEdit) {
  LspClient client;
  // A worker may finish while this process waits for a core.
  std::string message;
  for (int tries = 0; tries < 5 && !message.starts_with("this file"); ++tries) {
    client.open(longModel(150'000), "untitled:" + std::to_string(tries));
    for (roundTrip(client); client.unread().empty(); roundTrip(client))
      for (int worker : client.workers())
        kill(worker, SIGKILL);
    message = client.diagnostics().at(0)["message"];
  }
  EXPECT_THAT(message, testing::HasSubstr("SIGKILL"));
  client.change(Json::array({{{"text", brokenModel}}}));
  EXPECT_THAT(underlined(client), ElementsAre("7"));
}

TEST(Scheduling, PublishesOnlyTheNewestVersion) {
  LspClient client;
  int worker = openAndStop(client);
  for (int burst = 0; burst < 5; ++burst) {
    client.replace("0, 1>", "0, 7>");
    client.replace("0, 7>", "0, 1>");
  }
  client.replace("0, 1>", "0, 7>");
  roundTrip(client);
  kill(worker, SIGCONT);
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  EXPECT_THAT(client.unread(), IsEmpty());
}

TEST(Scheduling, AnswersForTheTextThatWasAskedAbout) {
  LspClient client;
  int worker = openAndStop(client);
  client.replace("0, 1>", "0, 7>");
  int broken = client.startRequest(codeAction, codeActionParams());
  client.replace("0, 7>", "0, 1>");
  int mended = client.startRequest(codeAction, codeActionParams());
  roundTrip(client);
  kill(worker, SIGCONT);
  EXPECT_FALSE(client.response(broken).at("result").empty());
  EXPECT_THAT(client.response(mended).at("result"), IsEmpty());
}

TEST(Scheduling, AnEditOvertakesOnlyCostlyTokensAndHints) {
  LspClient client;
  int worker =
      openAndStop(client, cleanModel + "//" + std::string(300'000, '.'));
  auto start = [&](const std::string &method, const Json &range = nullptr) {
    Json params = codeActionParams();
    params.merge_patch({{"range", range}});
    return client.startRequest("textDocument/" + method, params);
  };
  std::array costly{start("semanticTokens/full"),
                    start("inlayHint", client.wholeRange()),
                    start("semanticTokens/range", client.wholeRange())};
  int tokens = start("semanticTokens/range", client.rangeOf("%moved"));
  int symbols = start("documentSymbol");
  client.replace("0, 1>", "0, 7>");
  for (int id : costly)
    EXPECT_EQ(client.response(id).at("error")["code"], -32801);
  kill(worker, SIGCONT);
  EXPECT_THAT(client.response(tokens).at("result")["data"], SizeIs(5));
  EXPECT_THAT(client.response(symbols).at("result"), SizeIs(1));
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  EXPECT_FALSE(client.ask("textDocument/semanticTokens/full")["data"].empty());
  EXPECT_THAT(client.unread(), IsEmpty());
}

TEST(Scheduling, CancelsRunningAndWaitingRequestsAndAnswersEachOnce) {
  LspClient client;
  int worker = openAndStop(client);
  int running = client.startRequest(codeAction, codeActionParams());
  int waiting = client.startRequest(codeAction, codeActionParams());
  int kept = client.startRequest(codeAction, codeActionParams());
  for (int id : {waiting, running}) {
    client.notify("$/cancelRequest", {{"id", id}});
    EXPECT_EQ(client.response(id).at("error")["code"], -32800);
  }
  kill(worker, SIGCONT);
  EXPECT_TRUE(client.response(kept).contains("result"));
  client.notify("$/cancelRequest", {{"id", kept}});
  roundTrip(client);
  EXPECT_THAT(client.unread(), IsEmpty());
}

TEST(Scheduling, AStuckDocumentHoldsUpNoOtherAndCanBeClosed) {
  LspClient client;
  openAndStop(client);
  int stuck = client.startRequest(codeAction, codeActionParams());
  client.open(brokenModel, "untitled:other");
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  client.select(LspClient::defaultUri);
  client.close();
  EXPECT_TRUE(client.response(stuck).contains("error"));
}

TEST(Scheduling, ServesMoreDocumentsThanItHasWorkers) {
  LspClient client;
  for (int index = 0; index < 12; ++index)
    client.open(brokenModel, "untitled:" + std::to_string(index));
  for (int index = 0; index < 12; ++index) {
    client.select("untitled:" + std::to_string(index));
    EXPECT_THAT(underlined(client), ElementsAre("7"));
    client.replace("7", "1");
    EXPECT_THAT(client.diagnostics(), IsEmpty());
  }
  EXPECT_LE(client.workers().size(), 8U);
}

TEST(Scheduling, ShowsTheProgressOfALongCheck) {
  LspClient client(Json{{"window", {{"workDoneProgress", true}}}});
  int worker = openAndStop(client);
  // On a slow machine the first check has shown progress too.
  roundTrip(client);
  client.forgetUnread();
  client.replace("0, 1>", "0, 7>");
  Json begin = client.notification("$/progress");
  EXPECT_EQ(begin["value"]["kind"], "begin");
  EXPECT_EQ(begin["value"]["message"], "untitled:model.mlir");
  kill(worker, SIGCONT);
  EXPECT_EQ(client.notification("$/progress"),
            (Json{{"token", begin["token"]}, {"value", {{"kind", "end"}}}}));
}

TEST(Scheduling, NoWorkerOutlivesTheServer) {
  LspClient client;
  int worker = openAndStop(client);
  kill(client.pid(), SIGKILL);
  EXPECT_EQ(client.exitCode(), 128 + SIGKILL);
  EXPECT_NO_THROW(waitUntil(
      [&] { return stateOf(worker) == 'X' || stateOf(worker) == 'Z'; }));
}

TEST(Scheduling, ChecksTheRestOfAFileOnWhichMlirCrashes) {
  LspClient client;
  client.open(brokenModel + "func.func @g(%a: tensor<f32>) {\n"
                            "  %b = linalg.transpose ins(%a : tensor<f32>) "
                            "outs(%a : tensor<f32>) permutation = []\n"
                            "  return\n}\n");
  Json diagnostics = client.diagnostics();
  ASSERT_EQ(diagnostics.size(), 2U) << diagnostics;
  EXPECT_EQ(client.textOf(diagnostics[0]["range"]), "7");
  EXPECT_EQ(diagnostics[1]["code"], "mlir-crash");
  EXPECT_EQ(diagnostics[1]["severity"], warningSeverity);
  EXPECT_EQ(diagnostics[1]["range"]["start"]["line"], 5);

  std::vector<int> workers = client.workers();
  client.replace("7", "1");
  EXPECT_EQ(client.diagnostics(), Json::array({diagnostics[1]}));
  EXPECT_EQ(client.workers(), workers);
}

TEST(Scheduling, ReplacesAWorkerThatEditsHaveFilledWithGarbage) {
  LspClient client;
  client.open("#a = \"" + std::string(1 << 20, 'x') + "\"\n" + brokenModel);
  EXPECT_THAT(underlined(client), ElementsAre("7"));
  std::vector<int> first = client.workers();
  for (int edit = 0; edit < 500 && client.workers() == first; ++edit) {
    client.replace("\"x", "\"xy");
    client.diagnostics();
  }
  EXPECT_NE(client.workers(), first);
  client.replace("\"x", "\"");
  EXPECT_THAT(underlined(client), ElementsAre("7"));
}

} // namespace
} // namespace mlird::test::serving
