// Lit tests and captured pass dumps, in lint and in the editor.

#include "test/server/LspClient.h"
#include "test/server/lint/LintFixture.h"

namespace mlird::test {
namespace {

using Lit = LintTest;

const std::string runLine = "// RUN: mlir-opt %s | FileCheck %s\n";
const std::string twoParts = cleanModel + "// -----\n" + cleanModel;

TEST_F(Lit, RunLinesDecideWhetherDashesSplit) {
  EXPECT_THAT(findings({"-"}, twoParts), IsEmpty());
  EXPECT_THAT(findings({"-"}, runLine + twoParts),
              ElementsAre("<stdin>:7 error"));
  for (const char *lines :
       {"// RUN: opt %s \\\r\n// RUN:   -split-input-file\r\n",
        "// RUN: opt %s --split-input-file>%t\n",
        "// RUN: (opt %s --split-input-file) | cat\n",
        "// RUN: bash -c \"opt %s --split-input-file | cat\"\n",
        "// DEFINE: %{opt} = opt --split-input-file\n// RUN: %{opt} %s\n"})
    EXPECT_THAT(findings({"-"}, lines + twoParts), IsEmpty());
  EXPECT_THAT(findings({"-"}, "// RUN: opt --split-input-file='// ==='\n" +
                                  replaceAll(twoParts, "-----", "===")),
              IsEmpty());
}

TEST_F(Lit, AnEditToARunLineSplitsAnew) {
  LspClient client;
  client.open(runLine + twoParts);
  EXPECT_EQ(client.diagnostics().size(), 1U);
  client.replace("%s |", "%s -split-input-file |");
  EXPECT_THAT(client.diagnostics(), IsEmpty());
  client.replace("-split", "-spit");
  EXPECT_EQ(client.diagnostics().size(), 1U);
}

TEST_F(Lit, SplitFilePartsAreFilesOfTheirOwn) {
  std::string text = "# RUN: split-file %s %t\n//--- a.mlir\n" + cleanModel +
                     "//--- main.c\nint main() { \"\n#--- b.mlir\n" +
                     brokenModel + "//--- expected\n{ 1 2\n";
  EXPECT_THAT(findings({"-"}, text), ElementsAre("<stdin>:11 error"));
  EXPECT_EQ(mlird({"check", "--fix", "--unsafe-fixes", "-"}, text).out,
            replaceAll(text, "1, 1", "1, 0"));
}

TEST_F(Lit, FaultsBesideAnExpectedErrorAreHints) {
  std::string parts =
      function("  // expected-error @+1 {{undeclared}}\n"
               "  %a = tosa.abs %b : (tensor<2xf32>) -> tensor<2xf32>\n" +
               transpose("1, 1")) +
      "// -----\n" + brokenModel;
  std::string run = "// RUN: opt %s -split-input-file";
  EXPECT_THAT(findings({"-"}, run + " -verify-diagnostics\n" + parts),
              ElementsAre("<stdin>:5 hint", "<stdin>:10 error"));
  EXPECT_THAT(findings({"-"}, run + "\n" + parts),
              ElementsAre("<stdin>:5 error", "<stdin>:10 error"));
}

TEST_F(Lit, ADirectiveThatChecksNothingIsFixed) {
  std::string head =
      "// RUN: opt %s | FileCheck %s --check-prefixes=CHECK,GPU -DN=4\n"
      "// CHECK: %[[SUM:.*]] = arith.addi\n";
  for (auto [wrong, right] :
       {std::pair{"CHECK-NXT: return", "CHECK-NEXT: return"},
        {"GPU-LABLE: @f", "GPU-LABEL: @f"},
        {"CHECK_SAME: i32", "CHECK-SAME: i32"},
        {"CHECK NEXT: return", "CHECK-NEXT: return"},
        {"CEHCK-DAG: return", "CHECK-DAG: return"},
        {"Check-next: return", "CHECK-NEXT: return"},
        {"CHECK-SAME-LITERAL: [[1]]", "CHECK-SAME{LITERAL}: [[1]]"},
        {"CHECK-COUNT2: return", "CHECK-COUNT-2: return"},
        {"CHECK-NOT arith.muli", "CHECK-NOT: arith.muli"},
        {"CHECK return %0", "CHECK: return %0"},
        {"CHECK : return", "CHECK: return"},
        {"CHECK; return", "CHECK: return"},
        {"CHECK: return %[[SUN]], [[N]]", "CHECK: return %[[SUM]], [[N]]"}}) {
    std::string text = head + "// " + wrong + "\r\n";
    EXPECT_THAT(findings({"-"}, text), ElementsAre("<stdin>:3 warning"))
        << wrong;
    RunResult fixed = mlird({"check", "--fix", "--unsafe-fixes", "-"}, text);
    EXPECT_EQ(fixed.out, head + "// " + right + "\r\n");
    EXPECT_THAT(fixed.err, HasSubstr("0 warnings"));
  }
}

TEST_F(Lit, TwoSuffixesLeaveTheChoiceToTheUser) {
  std::string text = runLine + "// CHECK-DAG-SAME: i32\n";
  EXPECT_THAT(mlird({"check", "-"}, text).out,
              AllOf(HasSubstr("warning: "), HasSubstr("write 'CHECK-DAG:'"),
                    HasSubstr("write 'CHECK-SAME:'")));
  EXPECT_EQ(mlird({"check", "--fix", "--unsafe-fixes", "-"}, text).out, text);
}

TEST_F(Lit, AnUnusedPrefixIsNamedWithoutItsSuffix) {
  Json found =
      diagnostics({"-"}, runLine + "// GPU-COUNT-2: a\n// GPU-NEXT: b\n");
  ASSERT_EQ(found.size(), 1U);
  EXPECT_THAT(found[0]["message"], HasSubstr("prefix 'GPU',"));
}

TEST_F(Lit, SoundDirectivesAndProseAreLeftAlone) {
  EXPECT_THAT(findings({"-"}, R"(// RUN: opt %s | FileCheck %s -D#W=2 -D NAME=f
// RUN: opt %s | FileCheck %s --check-prefix CHECK-NXT
// CHECK that the op folds.
// CHECK-NOT is used here on purpose.
// CHECK-NXT: a prefix of its own
// COM: CHECK: [[OFF]]
// XCHECK: [[OFF]]
// CHECK{LITERAL}: dense<[[x]]>
// CHECK: {{\[\[a]]}} [[[NAME]], [[#W + 1]]] [[@LINE]] [[#@LINE-1]] [[1, 2]]
// CHECK: [[#%x,AT:]] [[A:[a-z]+]] [[A]] [[#add(AT,W)]]
)"),
              IsEmpty());
}

TEST_F(Lit, EachFileCheckRunHasItsOwnVariablesAndPrefixes) {
  EXPECT_THAT(findings({"-"}, R"(// RUN: opt %s | FileCheck %s --check-prefix=A
// RUN: opt %s | FileCheck %s --check-prefix=B
// A: [[X:.*]]
// B: [[X]] [[X]]
// CHECK: [[Y]]
// CHECK-NEXT: }
)"),
              ElementsAre("<stdin>:4 warning", "<stdin>:5 hint"));
}

TEST_F(Lit, RenamingASymbolRenamesItInItsDirectives) {
  std::string text =
      R"(// RUN: opt %s -split-input-file | FileCheck %s --check-prefixes=CHECK,GPU
// CHECK-LABEL: func @NAME(
// GPU-LABEL: NAME
// GPU: sym_name = "NAME"
// CHECK-NOT: @old_too
// Prose about @old stays.
func.func private @NAME()
// CHECK: call @NAME()
// -----
// CHECK-LABEL: func @old(
func.func private @old()
)";
  LspClient client;
  client.open(replaceAll(text, "NAME", "old"));
  client.apply(client.askAt("textDocument/rename", "private @|old",
                            {{"newName", "fresh"}}));
  EXPECT_EQ(client.text(), replaceAll(text, "NAME", "fresh"));
}

class Dumps : public LintTest {
protected:
  /// Both streams of a pipeline that reports an error between its dumps.
  std::string capture(const std::string &flags,
                      const std::string &last = ",tosa-validate") const {
    write("my model.mlir", R"(#map = affine_map<(d0) -> (d0 + 1)>
func.func @f(%x: tensor<?xf32> loc("x"("net.py":1:2)), %i: index) -> (tensor<?xf32>, index) {
  %0 = tosa.abs %x : (tensor<?xf32>) -> tensor<?xf32>
  %1 = affine.apply #map(%i) loc(callsite("inner"("net.py":3:4) at callsite("a.py":1:2 at "b.py":1:1)))
  %2 = affine.apply #map(%i) loc(fused<"cse">["net.py":3:4 to :9, "name"])
  %3 = arith.addi %1, %2 : index loc(unknown)
  return %0, %3 : tensor<?xf32>, index loc("ret")
}
func.func @g(%c: i1) {
  cf.assert %c, "message"
  cf.br ^next(%c : i1)
^next(%d: i1):
  return
}
)");
    return run({"sh", "-c",
                MLIRD_LLVM_TOOLS_DIR "/mlir-opt '" + path("my model.mlir") +
                    "' --mlir-disable-threading --mlir-print-ir-after-all "
                    "--pass-pipeline='builtin.module("
                    "tosa-attach-target{level=8k profiles=pro_int "
                    "extensions=int16},func.func(cse)" +
                    last + ")' " + flags + " 2>&1"})
        .out;
  }
};

TEST_F(Dumps, ACapturedStandardErrorIsReadAsItIs) {
  const std::string pretty = "--mlir-print-debuginfo --mlir-pretty-debuginfo";
  for (const std::string &flags : {std::string("--mlir-timing"), pretty,
                                   pretty + " --mlir-print-op-generic"}) {
    // mlird would find the pass's complaint too, given the target.
    std::string dump = replaceAll("Compiling 1 of 2 {\n" + capture(flags),
                                  "tosa.target_env =", "acme.target =");
    ASSERT_THAT(dump, HasSubstr("error: "));
    EXPECT_THAT(findings({"-"}, dump), IsEmpty()) << dump;
    // Each of the three dumps of the function is still checked.
    std::string broken =
        replaceAll(replaceAll(dump, "arith.addi", "arith.addf"), "\n", "\r\n");
    EXPECT_EQ(findings({"-"}, broken).size(), 3U) << broken;
  }
}

TEST_F(Dumps, TheOutputMayFollowTheLastDump) {
  EXPECT_THAT(findings({"-"}, replaceAll(capture("", ",symbol-dce"),
                                         "tosa.target_env =", "acme.target =")),
              IsEmpty());
}

TEST_F(Dumps, TheCompilerReadsEachDumpWithoutPrettyLocations) {
  write("dump.mlir",
        replaceAll(capture("--mlir-print-debuginfo --mlir-pretty-debuginfo"),
                   "tosa.target_env =", "acme.target ="));
  const std::string mlirOpt = MLIRD_LLVM_TOOLS_DIR "/mlir-opt";
  EXPECT_THAT(findings({"--with", mlirOpt, "dump.mlir"}), IsEmpty());
  EXPECT_THAT(mlird({"reduce", "dump.mlir", "--", mlirOpt}),
              isRefusal("does not fail"));
  EXPECT_THAT(
      mlird({"reduce", "dump.mlir", "--", mlirOpt, "--one-shot-bufferize"}).out,
      AllOf(HasSubstr("not bufferized"), HasSubstr("tosa.abs"),
            Not(HasSubstr("affine"))));
}

TEST_F(Dumps, AWorkspaceSymbolNamesItsPass) {
  LspClient client;
  client.open(capture(""));
  Json found = client.request("workspace/symbol", {{"query", "g"}});
  EXPECT_EQ(found["result"].at(0)["containerName"],
            "After TosaAttachTarget (tosa-attach-target)");
}

TEST_F(Dumps, TheOutlineNamesPassesAndAFunctionIsCompared) {
  LspClient client;
  client.open(capture(""));
  std::vector<std::string> names;
  for (const Json &symbol : client.ask("textDocument/documentSymbol"))
    names.push_back(symbol["name"].get<std::string>() + "|" +
                    symbol["detail"].get<std::string>());
  EXPECT_THAT(names,
              ElementsAre("After TosaAttachTarget (tosa-attach-target)|",
                          "After CSE (cse)|f", "After CSE (cse)|g",
                          "After TosaValidation Failed (tosa-validate)|"));

  Json found =
      client.ask("mlird/comparePasses",
                 {{"position", client.positionOf("tosa.abs %arg0", 1)}});
  EXPECT_EQ(found["name"], "@f");
  EXPECT_THAT(found["before"]["title"], StartsWith("After TosaAttachTarget"));
  for (auto [side, applies] : {std::pair{"before", 2U}, {"after", 1U}}) {
    std::string text = found[side]["text"];
    EXPECT_THAT(text,
                AllOf(StartsWith("func.func @f"), testing::EndsWith("\n}\n")));
    EXPECT_EQ(StringRef(text).count("affine.apply"), applies);
  }
  EXPECT_THROW(client.askAt("mlird/comparePasses", "tosa.abs"),
               std::runtime_error);
}

} // namespace
} // namespace mlird::test
