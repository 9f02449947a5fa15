// `mlird check --with` and `mlird reduce`, with real compilers and with scripts
// that stand for one.

#include "test/server/LspClient.h"
#include "test/server/lint/LintFixture.h"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

namespace mlird::test {
namespace {

using testing::SizeIs;

const std::string mlirOpt = MLIRD_LLVM_TOOLS_DIR "/mlir-opt";

/// MLIR 22 verifies it, and then crashes as it folds the tile size to 0.
const std::string zeroTile = R"(#unused = affine_map<(d0) -> (d0)>
module @model {
  func.func private @keep(tensor<?x6x?xf32>, f32)
  func.func @other(%x: f32) -> f32 {
    return %x : f32
  }
  func.func @main(%x: f32 {acme.name = "x"}) {
    %source = arith.constant dense<1.0> : tensor<24x6xf32> loc("net.py":3:1)
    %four = arith.constant 4 : index
    %pad = arith.constant 0.0 : f32
    %tile = arith.subi %four, %four : index
    %init = tensor.empty(%four, %tile) : tensor<?x6x?xf32>
    %packed = linalg.pack %source padding_value(%pad : f32) inner_dims_pos = [0] inner_tiles = [%tile] into %init : tensor<24x6xf32> -> tensor<?x6x?xf32>
    %sine = math.sin %x : f32
    func.call @keep(%packed, %sine) : (tensor<?x6x?xf32>, f32) -> ()
    return
  }
}
)";

/// MLIR 19 takes it. In MLIR 22, a tile has a type of its own.
const std::string olderModel =
    R"(func.func @f(%x: vector<4xf32>) -> vector<16x16xf32> {
  %v = amx.tile_zero : vector<16x16xf32>
  return %v : vector<16x16xf32>
}
)";

const std::string arithmetic = R"(func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  %square = arith.muli %sum, %sum : i32
  %rest = arith.subi %square, %x : i32
  return %rest : i32
}
)";

/// Waits for what another process does. Fails after a minute.
bool eventually(function_ref<bool()> holds) {
  for (int tries = 0; tries < 6000 && !holds(); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return holds();
}

bool isGone(int process) {
  std::string state;
  std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"),
               state);
  return state.empty() || StringRef(state).contains(") Z ");
}

class Compiling : public LintTest {
protected:
  /// A compiler that runs these shell commands, with the file as `$1`.
  std::string script(const std::string &commands) const {
    std::string file = write("compiler", "#!/bin/sh\n" + commands + "\n");
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return file;
  }

  std::string crashingOn(const std::string &word) const {
    return script("if grep -q '" + word + " ' \"$1\"; then kill -SEGV $$; fi");
  }

  /// The same, behind MLIR's parser and verifier.
  std::string crashingOnValid(const std::string &word) const {
    return script(mlirOpt + " \"$1\" || exit 1\nif grep -q '" + word +
                  " ' \"$1\"; then kill -SEGV $$; fi");
  }

  /// Commands that start a process which never ends, and note its id.
  std::string hang() const {
    return "sleep 1000 & echo $! >" + path("id.new") + "; mv " +
           path("id.new") + " " + path("id") + "; wait";
  }

  int hungProcess() const {
    EXPECT_TRUE(
        eventually([&] { return std::filesystem::exists(path("id")); }));
    return std::stoi(read("id"));
  }

  /// What follows the two lines of comments.
  std::string reduced(const std::string &text,
                      const std::string &command) const {
    RunResult result = mlird({"reduce", "-", "--", command}, text);
    EXPECT_EQ(result.exitCode, 0) << result;
    return StringRef(result.out).split('\n').second.split('\n').second.str();
  }
};

TEST_F(Compiling, AFaultThatBothSeeHasTheExactRange) {
  Json found = diagnostics({"--with", mlirOpt, "-"}, brokenModel);
  ASSERT_THAT(found, SizeIs(1));
  EXPECT_EQ(found[0]["range"], diagnostics({"-"}, brokenModel)[0]["range"]);
  EXPECT_THAT(found[0]["related"].dump(),
              HasSubstr("mlir-opt: 'tosa.transpose' op"));
}

TEST_F(Compiling, ItsOwnErrorsLandOnTheirStatements) {
  std::string located = replaceAll(cleanModel, "-> tensor<3x2xf32>\n",
                                   "-> tensor<3x2xf32> loc(\"net.py\":7:1)\n");
  for (const std::string &model :
       {cleanModel, located, replaceAll(markedModel, "\n", "\r\n")}) {
    Json found =
        diagnostics({"--with", "mlir-opt-19 {} -o /dev/null", "-"}, model);
    EXPECT_EQ(found.back()["rule"], "compiler-error");
    EXPECT_EQ(found.back()["range"]["start"],
              (Json{{"line", 2}, {"column", 8}}));
  }
}

TEST_F(Compiling, AnErrorWithoutAPlaceIsPlacedByReducing) {
  std::string compiler =
      script("! grep -q muli \"$1\" || { echo 'no multiplier' >&2; exit 3; }");
  EXPECT_THAT(findings({"--with", compiler, "-"}, arithmetic),
              ElementsAre("<stdin>:3 error"));
}

TEST_F(Compiling, AcceptanceOverrulesMlirPartByPart) {
  std::string parts = olderModel + "// -----\n" +
                      replaceAll(olderModel, "return %v", "return %w");
  EXPECT_THAT(findings({"-"}, olderModel), ElementsAre("<stdin>:2 error"));
  EXPECT_THAT(findings({"--with", "mlir-opt-19", "-"}, olderModel), IsEmpty());
  EXPECT_THAT(
      findings({"--with", "mlir-opt-19 --split-input-file", "-"}, parts),
      AllOf(testing::Contains("<stdin>:8 error"),
            Not(testing::Contains("<stdin>:2 error"))));
}

TEST_F(Compiling, WhatAnOlderCompilerAcceptsIsNotOutdated) {
  std::string model = R"(func.func @f(%x: f32) -> vector<4xf32> {
  %v = vector.splat %x : vector<4xf32>
  return %v : vector<4xf32>
}
)";
  EXPECT_THAT(findings({"-"}, model), ElementsAre("<stdin>:2 warning"));
  EXPECT_THAT(findings({"--with", "mlir-opt-19", "-"}, model), IsEmpty());
  EXPECT_EQ(mlird({"check", "--fix", "--with", "mlir-opt-19", "-"}, model).out,
            model);
}

TEST_F(Compiling, AcceptanceOverrulesAnExplanationOfTheVerifier) {
  std::string model = R"(func.func @f(%x: f32) -> i32 {
  return %x : f32
}
)";
  EXPECT_THAT(findings({"-"}, model), ElementsAre("<stdin>:2 error"));
  EXPECT_THAT(findings({"--with", "true", "-"}, model), IsEmpty());
}

TEST_F(Compiling, WhatItsParserHasPassedIsNoSyntaxError) {
  std::string text = replaceAll(arithmetic, "%x, %x :", "%x, %x newer :");
  std::string compiler = script("echo \"$1:$LINE:3: error: no\" >&2; exit 1");
  auto failingOn = [&](const std::string &line) {
    return findings({"--with", "env LINE=" + line + " " + compiler, "-"}, text);
  };
  EXPECT_THAT(failingOn("4"), ElementsAre("<stdin>:4 error"));
  EXPECT_THAT(failingOn("3"),
              ElementsAre("<stdin>:2 error", "<stdin>:3 error"));
}

TEST_F(Compiling, AnExpectedErrorHidesNeitherItsAbsenceNorACrash) {
  auto expecting = [](const std::string &words) {
    return replaceAll(arithmetic, "arith.subi %square, %x : i32",
                      "arith.subf %square, %x : i32 // expected-error {{" +
                          words + "}}");
  };
  std::string verifying = mlirOpt + " --verify-diagnostics";
  for (const std::string &command : {mlirOpt, verifying})
    EXPECT_THAT(findings({"--with", command, "-"}, expecting("floating")),
                IsEmpty());
  Json found = diagnostics({"--with", verifying, "-"}, expecting("other"));
  ASSERT_THAT(found, SizeIs(1));
  EXPECT_THAT(found[0]["message"], HasSubstr("\"other\" was not produced"));
  EXPECT_THAT(found[0]["related"].dump(), HasSubstr("floating-point"));
  EXPECT_THAT(findings({"--with", crashingOn("subf"), "-"}, expecting("other")),
              ElementsAre("<stdin>:4 error"));
}

TEST_F(Compiling, AnExpectationCountsOnlyIfTheCommandVerifiesIt) {
  std::string text = "// expected-remark @below {{folded}}\n" + arithmetic;
  EXPECT_THAT(findings({"--with", mlirOpt, "-"}, text), IsEmpty());
  EXPECT_THAT(findings({"--with", mlirOpt + " -verify-diagnostics", "-"}, text),
              ElementsAre("<stdin>:1 error"));
}

TEST_F(Compiling, ACrashSaysWhereItsOpCameFrom) {
  std::string text = replaceAll(arithmetic, "%sum, %sum : i32",
                                "%sum, %sum : i32 loc(\"net.py\":7:1)");
  Json found = diagnostics({"--with", crashingOn("muli"), "-"}, text);
  EXPECT_THAT(found.at(0)["related"].dump(), HasSubstr("from net.py:7:1"));
}

TEST_F(Compiling, ASpecificationStillApplies) {
  EXPECT_THAT(findings({"--with", "true", "-"}, brokenModel),
              ElementsAre("<stdin>:2 error"));
}

TEST_F(Compiling, WhatItAcceptsIsNotFixed) {
  std::string renamed = replaceAll(arithmetic, "arith.muli", "arith.mulii");
  EXPECT_EQ(mlird({"check", "--fix", "--unsafe-fixes", "--with", "true", "-"},
                  renamed)
                .out,
            renamed);
}

TEST_F(Compiling, ACrashIsPlacedOnItsOp) {
  Json found =
      diagnostics({"--with", mlirOpt + " --canonicalize", "-"}, zeroTile);
  llvm::erase_if(
      found, [](const Json &one) { return one["rule"] != "compiler-crash"; });
  ASSERT_THAT(found, SizeIs(1));
  EXPECT_EQ(found[0]["range"]["start"]["line"], 13);
  EXPECT_THAT(found[0]["message"],
              AllOf(HasSubstr("(SIG"), HasSubstr("--canonicalize")));
}

TEST_F(Compiling, ACrashNamesItsPassAndIsToldFromAnother) {
  std::string compiler = script(R"(
if grep -q subi "$1"; then reason=late; elif grep -q addi "$1"; then reason=early; else exit; fi
echo "opt: Fold.cpp:12: Assertion \`$reason' failed." >&2
echo ' #7 0x0000556 (anonymous namespace)::FoldPass::runOnOperation() (/opt+0x556)' >&2
exit 134)");
  Json found = diagnostics({"--with", compiler, "-"}, arithmetic);
  ASSERT_THAT(found, SizeIs(1));
  EXPECT_EQ(found[0]["range"]["start"]["line"], 4);
  EXPECT_THAT(found[0]["message"],
              HasSubstr("(SIGABRT) in the pass FoldPass: Assertion `late'"));
}

TEST_F(Compiling, ATimeoutKeepsTheReportAndLeavesNoProcess) {
  RunResult result = mlird(
      {"check", "--timeout=2", "--with", script(hang()), "-"}, brokenModel);
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err, HasSubstr("did not finish in 2 s"));
  EXPECT_THAT(result.out, HasSubstr("transpose-permutation"));
  int process = hungProcess();
  EXPECT_TRUE(eventually([&] { return isGone(process); }));
}

TEST_F(Compiling, AFloodAndABadCommandAreExplained) {
  auto with = [&](const std::string &command) {
    return mlird({"check", "--with", command, "-"}, cleanModel);
  };
  EXPECT_THAT(with(script("yes >&2")).err, HasSubstr("too much output"));
  EXPECT_THAT(with(mlirOpt + " --no-such-pass").err, HasSubstr("no-such-pass"));
  EXPECT_THAT(with("no-such-opt --cse"), isRefusal("'no-such-opt'"));
  EXPECT_THAT(with(""), isRefusal("empty"));
  EXPECT_THAT(mlird({"reduce", "-"}), isRefusal("a command"));
  EXPECT_THAT(mlird({"reduce", "-", "--", mlirOpt}, cleanModel),
              isRefusal("does not fail"));
}

TEST_F(Compiling, NoFileOfARepositoryNamesACommand) {
  std::string touch = "touch " + path("ran");
  write("a.mlir", "// RUN: " + touch + "\n" + cleanModel);
  EXPECT_EQ(mlird({"check", "."}).exitCode, 0);
  write(".mlird.json", Json{{"compiler", {{"command", touch}}}}.dump());
  EXPECT_THAT(mlird({"check", "."}), isRefusal("compiler"));
  EXPECT_FALSE(std::filesystem::exists(path("ran")));
}

TEST_F(Compiling, AReproducerIsSmallAndStillCrashes) {
  write("generic.mlir",
        run({mlirOpt, "--mlir-print-op-generic", "--mlir-print-debuginfo"},
            zeroTile)
            .out);
  write("custom.mlir", zeroTile);
  for (StringRef file : {"generic.mlir", "custom.mlir"}) {
    std::string small =
        mlird({"reduce", file, "--", mlirOpt, "--canonicalize"}).out;
    EXPECT_THAT(small, AllOf(StartsWith("// RUN: "), HasSubstr("linalg.pack")));
    EXPECT_EQ(StringRef(small).contains("%packed ="), file == "custom.mlir");
    for (const char *gone :
         {"math.", "@other", "loc(", "#unused", "acme", "module"})
      EXPECT_THAT(small, Not(HasSubstr(gone)));
    EXPECT_LT(run({mlirOpt, "--disable-symbolication", "--canonicalize"}, small)
                  .exitCode,
              0);
  }
}

TEST_F(Compiling, AnErrorIsReducedToo) {
  EXPECT_EQ(
      reduced(replaceAll(arithmetic, "arith.subi", "arith.subf"), mlirOpt),
      "func.func @f(%x: i32, %square: i32) {\n"
      "  %rest = arith.subf %square, %x : i32\n"
      "  return\n"
      "}\n");
}

TEST_F(Compiling, AnUnknownDialectIsReducedOutOfItsLoop) {
  EXPECT_EQ(reduced(R"(!t = !acme.tensor<4>
acme.func @f(%x: !t, %unused: i1) -> !t {
  %a = acme.abs %x : !t -> !t
  %r = acme.loop %a {
    %b = acme.neg %a : !t -> !t
    %c = acme.bad %b, %a : !t, !t -> !t
    acme.yield %c : !t
  } : !t -> !t
  acme.return %r : !t
}
)",
                    crashingOn("acme.bad")),
            "!t = !acme.tensor<4>\n"
            "acme.func @f(%a: !t, %b: !t) {\n"
            "  %c = acme.bad %b, %a : !t, !t -> !t\n"
            "  acme.return\n"
            "}\n");
}

TEST_F(Compiling, ACalleeIsReducedWithoutItsEarlierCaller) {
  EXPECT_EQ(reduced(R"(func.func @main(%x: i32) -> i32 {
  %r = call @f(%x) : (i32) -> i32
  return %r : i32
}
)" + arithmetic,
                    crashingOnValid("muli")),
            "func.func @f(%sum: i32) {\n"
            "  %square = arith.muli %sum, %sum : i32\n"
            "  return\n"
            "}\n");
}

TEST_F(Compiling, BranchesAndTheirBlocksAreReducedAway) {
  EXPECT_EQ(reduced(R"(func.func @f(%x: i32, %c: i1) {
  cf.br ^head(%x : i32)
^head(%i: i32):
  cf.cond_br %c, ^body, ^exit
^exit:
  return
^body:
  %next = arith.muli %i, %i : i32
  cf.br ^head(%next : i32)
}
)",
                    crashingOnValid("muli")),
            "func.func @f(%i: i32) {\n"
            "  %next = arith.muli %i, %i : i32\n"
            "  return\n"
            "}\n");
}

TEST_F(Compiling, ThePartThatCrashesIsReduced) {
  std::string parts = brokenModel + "// -----\n" + arithmetic;
  EXPECT_THAT(reduced(parts, crashingOnValid("muli")),
              AllOf(HasSubstr("arith.muli"), Not(HasSubstr("tosa"))));
}

TEST_F(Compiling, OnlyTheResourcesThatAreNeededStay) {
  std::string small =
      reduced(R"(func.func @f() -> (tensor<1xi8>, tensor<1xi8>) {
  %a = arith.constant dense_resource<first> : tensor<1xi8>
  %b = arith.constant dense_resource<second> : tensor<1xi8>
  return %a, %b : tensor<1xi8>, tensor<1xi8>
}
{-# dialect_resources: { builtin: { first: "0x0100000001", second: "0x0100000002" } } #-}
)",
              crashingOn("resource<second>"));
  EXPECT_THAT(small, AllOf(HasSubstr("{ second: \"0x0100000002\" }"),
                           Not(HasSubstr("first"))));
}

TEST_F(Compiling, AnInterruptedReductionPrintsItsBest) {
  // It hangs on the first candidate after one without the subtraction.
  std::string compiler =
      script("test ! -e " + path("cut") + " || { " + hang() + "; }\n" +
             "grep -q muli \"$1\" || exit 0\ngrep -q subi \"$1\" || touch " +
             path("cut") + "\nkill -SEGV $$");
  write("a.mlir", arithmetic);
  RunResult result = run(
      {"sh", "-c",
       MLIRD_BINARY " reduce a.mlir -- " + compiler +
           " & until test -e id; do sleep 0.01; done; kill -INT $!; wait $!"});
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("%square = arith.muli"), Not(HasSubstr("subi"))));
  EXPECT_THAT(result.err, HasSubstr("Interrupted"));
  int process = hungProcess();
  EXPECT_TRUE(eventually([&] { return isGone(process); }));
}

TEST_F(Compiling, ATerminalShowsTheProgressOfAReduction) {
  write("a.mlir", arithmetic);
  std::string command = MLIRD_BINARY " reduce a.mlir -- " + crashingOn("muli");
  EXPECT_THAT(run({"TERM=xterm", "script", "-qec", command, "/dev/null"}).out,
              HasSubstr("Reducing: "));
  EXPECT_THAT(run({"sh", "-c", command}).err,
              StartsWith("Reduced from 6 lines"));
}

class CompilingInEditor : public Compiling {
protected:
  void open(const std::string &command, const std::string &text) {
    Json capabilities = LspClient::fullCapabilities();
    capabilities["workspace"]["workspaceEdit"]["resourceOperations"] = {
        "create"};
    capabilities["window"]["showDocument"]["support"] = true;
    client.emplace(capabilities, Json{{"compiler", {{"command", command}}}});
    client->open(text, uri);
    opened = client->diagnostics();
  }

  void save() {
    client->notify("textDocument/didSave", {{"textDocument", {{"uri", uri}}}});
  }

  Json action(const std::string &needle, const std::string &title) {
    for (const Json &offered :
         client->ask("textDocument/codeAction",
                     {{"range", client->rangeOf(needle)},
                      {"context", {{"diagnostics", Json::array()}}}}))
      if (offered["title"].get<std::string>().starts_with(title))
        return offered;
    return nullptr;
  }

  std::string uri = "file://" + path("a.mlir");
  std::optional<LspClient> client;
  Json opened;
};

TEST_F(CompilingInEditor, ACrashShowsOnSavingFollowsEditsAndIsReduced) {
  open(crashingOn("muli"), arithmetic);
  EXPECT_THAT(opened, IsEmpty());
  save();
  EXPECT_EQ(client->textOf(client->diagnostics().at(0)["range"]), "arith.muli");
  client->replace("  %sum", "\n\n  %sum");
  EXPECT_EQ(client->textOf(client->diagnostics().at(0)["range"]), "arith.muli");

  write("a.reduced.mlir", "the user's");
  Json command = action("muli", "Reduce").at("command");
  Json result =
      client->request("workspace/executeCommand", command).at("result");
  EXPECT_EQ(result["uri"], "file://" + path("a.reduced2.mlir"));
  EXPECT_EQ(client->notification("window/showDocument")["uri"], result["uri"]);
  EXPECT_THAT(read("a.reduced2.mlir"),
              AllOf(HasSubstr("%square"), Not(HasSubstr("addi"))));

  client->replace("muli", "xori");
  EXPECT_THAT(client->diagnostics(), IsEmpty());
}

TEST_F(CompilingInEditor, AcceptanceOutlastsAnEditButExcusesNoNewFault) {
  open("mlir-opt-19", olderModel);
  EXPECT_THAT(opened, SizeIs(1));
  save();
  EXPECT_THAT(client->diagnostics(), IsEmpty());
  client->replace("return %v", "return %w");
  Json found = client->diagnostics();
  ASSERT_THAT(found, SizeIs(1));
  EXPECT_EQ(found[0]["code"], "undefined-value");
}

TEST_F(CompilingInEditor, ASlowRunDelaysNothingAndANewerSaveEndsIt) {
  open(script("if grep -q muli \"$1\"; then " + hang() + "; fi"), arithmetic);
  save();
  int process = hungProcess();
  client->replace("arith.muli %sum", "arith.xori %lost");
  EXPECT_THAT(client->diagnostics(), SizeIs(1));
  EXPECT_FALSE(isGone(process));
  save();
  EXPECT_TRUE(eventually([&] { return isGone(process); }));
}

TEST_F(CompilingInEditor, AKilledServerLeavesNoCompilerAndNoCopy) {
  open(script("echo \"$1\" >" + path("copy") + "; " + hang()), arithmetic);
  save();
  int process = hungProcess();
  kill(client->pid(), SIGKILL);
  std::string copy = StringRef(read("copy")).trim().str();
  EXPECT_TRUE(eventually(
      [&] { return isGone(process) && !std::filesystem::exists(copy); }));
}

TEST_F(CompilingInEditor, AMissingProgramIsShown) {
  open("no-such-opt", arithmetic);
  save();
  EXPECT_THAT(client->notification("window/showMessage")["message"],
              HasSubstr("'no-such-opt'"));
}

TEST_F(CompilingInEditor, AnActionAddsAnOpToTheUncheckedOnes) {
  open("", olderModel);
  Json changes =
      action("tile_", "Add amx.tile_zero").at("edit").at("documentChanges");
  EXPECT_EQ(changes[0]["kind"], "create");
  EXPECT_EQ(changes[0]["uri"], "file://" + path(".mlird.json"));
  write(".mlird.json", changes[1]["edits"][0]["newText"].get<std::string>());
  EXPECT_EQ(client->diagnostics().at(0)["code"], "unknown-dialect");

  for (auto [before, after] :
       {std::pair{R"({"unchecked": ["a.b"]})",
                  R"({"unchecked": ["amx.tile_zero", "a.b"]})"},
        {R"({"exclude": []})",
         R"({"unchecked": ["amx.tile_zero"], "exclude": []})"}}) {
    write(".mlird.json", before);
    Json edit = action("tile_", "Add amx.tile_zero")
                    .at("edit")
                    .at("changes")
                    .front()
                    .at(0);
    EXPECT_EQ(Json::parse(std::string(before).insert(
                  edit["range"]["start"]["character"].get<size_t>(),
                  edit["newText"].get<std::string>())),
              Json::parse(after));
  }
}

TEST_F(Compiling, UncheckedOpsArePassedOverAndCounted) {
  write(".mlird.json",
        R"({"unchecked": ["scf.*", "arith.addi", "arith.mull"]})");
  write("a.mlir", R"(func.func @f(%x: i32) {
  scf.newer %x {
    %a = arith.addi %x, %x newer : i32
    %b = "arith.addi"(%a) : (i32) -> f32
    %c = arith.mull %x, %x : i32
    %d = arith.subi %a, %lost : i32
  }
  return
}
)");
  RunResult result = mlird({"check", "."});
  EXPECT_THAT(result.out, AllOf(StartsWith("a.mlir:6:"),
                                HasSubstr("3 ops of arith, 1 op of scf"),
                                HasSubstr("1 error, 0 warnings")));
  write(".mlird.json", R"({"unchecked": ["rocdl"]})");
  EXPECT_THAT(mlird({"check", "."}), isRefusal("'rocdl.*'"));
}

TEST_F(Compiling, ManyAlikeFailuresMentionANewerMlirOnce) {
  auto report = [&](int count) {
    std::string body;
    for (int index = 0; index < count; ++index)
      body += "  gpu.barrier newer [1]\n";
    return mlird({"check", "-"}, "func.func @f() {\n" + body + "  return\n}\n")
        .out;
  };
  EXPECT_THAT(report(2), Not(HasSubstr("newer MLIR")));
  std::string many = report(5);
  EXPECT_EQ(StringRef(many).count("newer MLIR"), 1U);
  EXPECT_THAT(many, AllOf(HasSubstr("--with"), HasSubstr("\"unchecked\"")));
}

} // namespace
} // namespace mlird::test
