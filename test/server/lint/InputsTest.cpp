#include "test/server/lint/LintFixture.h"

#include <filesystem>

namespace mlird::test {
namespace {

namespace fs = std::filesystem;

class Input : public LintTest {
public:
  /// Writes the bytecode of `text` to `name`, and returns it.
  std::string compile(StringRef name, StringRef text) const {
    RunResult result = run({MLIRD_LLVM_TOOLS_DIR "/mlir-opt", "--emit-bytecode",
                            "--allow-unregistered-dialect",
                            "--mlir-very-unsafe-disable-verifier-on-parsing",
                            "--verify-each=false", "-o", name},
                           text);
    EXPECT_EQ(result.exitCode, 0) << result;
    return read(name);
  }

  std::string onlyMessage(StringRef name) const {
    nlohmann::json found = diagnostics({name});
    EXPECT_EQ(found.size(), 1U) << found;
    return found.at(0).at("message");
  }
};

TEST_F(Input, ExitCodesFollowTheWorstFinding) {
  EXPECT_EQ(mlird({"check", write("empty.mlir", "")}).exitCode, 0);
  EXPECT_EQ(mlird({"check", "-"}, idleModel).exitCode, 0);
  EXPECT_EQ(mlird({"check", "-"}, markedModel).exitCode, 0);
  EXPECT_EQ(mlird({"check", "-"}, brokenModel).exitCode, 1);
  EXPECT_EQ(mlird({"check", "--warnings-as-errors", "-"}, markedModel).exitCode,
            1);
  EXPECT_EQ(mlird({"check", "--warnings-as-errors", "-"}, idleModel).exitCode,
            0);
}

TEST_F(Input, FoldersAreWalkedInOrderAndEachFileOnce) {
  for (StringRef name : {"m/b.mlir", "m/a/modèle 1.mlir", "m/.git/a.mlir",
                         "m/notes.txt", "m/c.mlir/d.mlir"})
    write(name, brokenModel);
  fs::create_directory_symlink("..", path("m/a/loop"));
  fs::create_symlink("b.mlir", path("m/link.mlir"));
  fs::create_symlink("gone.mlir", path("m/dangling.mlir"));
  for (StringRef jobs : {"-j1", "-j4"})
    EXPECT_THAT(findings({jobs, "m/b.mlir", "m/"}),
                ElementsAre("m/a/modèle 1.mlir:2 error", "m/b.mlir:2 error",
                            "m/c.mlir/d.mlir:2 error"));
}

TEST_F(Input, AnEmptyFolderSaysSo) {
  write("m/a.ir", brokenModel);
  RunResult result = mlird({"check", "m"});
  EXPECT_EQ(result.exitCode, 0);
  EXPECT_THAT(result.out, StartsWith("Checked 0 files"));
  EXPECT_THAT(result.err,
              AllOf(HasSubstr("no file to read in 'm'"), HasSubstr(".ttgir")));
}

TEST_F(Input, AWalkReadsTheExtensionsOfTheNearestSettings) {
  write("own/.mlird.json", R"({"extensions": [".mlir", ".ir"]})");
  for (StringRef name :
       {"a.ir", "a.ttgir", "a.ttir", "own/a.ir", "own/a.mlir", "own/a.ttir"})
    write(name, brokenModel);
  EXPECT_THAT(findings({"."}),
              ElementsAre("a.ttgir:2 error", "a.ttir:2 error",
                          "own/a.ir:2 error", "own/a.mlir:2 error"));
  for (std::string list : {"[]", R"(["ir"])", R"(["*.ir"])", R"(".ir")"}) {
    write(".mlird.json", R"({"extensions": )" + list + "}");
    EXPECT_THAT(mlird({"check", "."}), isRefusal(R"("extensions": )")) << list;
  }
}

TEST_F(Input, PipesAreRead) {
  EXPECT_THAT(findings({"-"}, brokenModel), ElementsAre("<stdin>:2 error"));
  EXPECT_THAT(findings({"-", "--stdin-filename", "a.mlir"}, brokenModel),
              ElementsAre("a.mlir:2 error"));
  EXPECT_THAT(
      run({"bash", "-c", R"("$0" check <(cat))", MLIRD_BINARY}, brokenModel)
          .out,
      HasSubstr("1 error"));
}

TEST_F(Input, TheWayAFileIsSavedChangesNothing) {
  nlohmann::json expected = diagnostics({"-"}, brokenModel);
  ASSERT_EQ(expected.size(), 1U);
  for (const std::string &text :
       {replaceAll(brokenModel, "\n", "\r\n"),
        replaceAll(brokenModel, "  ", "\t\t"),
        replaceAll(brokenModel, "\n", " // caf\xE9 \xF0\x9F\x99\x82\n"),
        brokenModel.substr(0, brokenModel.size() - 1)})
    EXPECT_EQ(diagnostics({"-"}, text), expected) << text;
  nlohmann::json marked = diagnostics({"-"}, "\xEF\xBB\xBF" + brokenModel);
  ASSERT_EQ(marked.size(), 2U);
  EXPECT_EQ(marked[1], expected[0]);
}

TEST_F(Input, OtherEncodingsGetOneMessage) {
  std::string wide;
  for (char character : brokenModel)
    wide += {character, '\0'};
  EXPECT_THAT(onlyMessage(write("a.mlir", "\xFF\xFE" + wide)),
              HasSubstr("the file is UTF-16"));
  EXPECT_THAT(onlyMessage(write("b.mlir", wide)), HasSubstr("binary"));
}

TEST_F(Input, AFileOfOneGibibyteIsRefusedAndTheRestChecked) {
  fs::resize_file(write("a.mlir", ""), uint64_t{1} << 30);
  write("b.mlir", brokenModel);
  RunResult result = mlird({"check", "."});
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err, AllOf(HasSubstr("a.mlir"), HasSubstr("1 GiB")));
  EXPECT_THAT(result.out, StartsWith("b.mlir:2:"));
}

TEST_F(Input, PassDumpsAreCheckedPartByPart) {
  std::string banner = "// -----// IR Dump After CSE (cse) //----- //\n";
  EXPECT_THAT(findings({"-"}, banner + cleanModel + banner + brokenModel),
              ElementsAre("<stdin>:8 error"));
}

TEST_F(Input, BytecodeIsPlacedByOpAndFunction) {
  compile("clean.mlirbc", cleanModel);
  std::string bytes = compile("broken.mlirbc", brokenModel);
  EXPECT_THAT(findings({"."}), ElementsAre("broken.mlirbc:4 error"));
  EXPECT_THAT(onlyMessage("broken.mlirbc"),
              AllOf(HasSubstr("twice"), HasSubstr("(tosa.transpose in @f)")));
  EXPECT_EQ(mlird({"check", "--fix", "--unsafe-fixes", "."}).exitCode, 1);
  EXPECT_EQ(read("broken.mlirbc"), bytes);
}

TEST_F(Input, TheWeightsOfBytecodeAreSkipped) {
  std::string digits = std::string(200000, '1') + std::string(200000, '2');
  compile("a.mlirbc", replaceAll(R"(
%0 = "tosa.const"() {values = dense<"0xDIGITS"> : tensor<200000xi8>} : () -> tensor<200000xi8>
%1 = arith.constant dense_resource<blob> : tensor<200000xi8>
%2 = tosa.reverse %0 {axis = 1 : i32} : (tensor<200000xi8>) -> tensor<200000xi8>
{-# dialect_resources: {builtin: {blob: "0x01000000DIGITS"}} #-})",
                                 "DIGITS", digits));
  EXPECT_THAT(onlyMessage("a.mlirbc"), HasSubstr("(tosa.reverse)"));
}

TEST_F(Input, BytecodeMayHoldAlignedResources) {
  std::string bytes = compile("a.mlirbc", R"(
%0 = arith.constant dense_resource<blob> : tensor<1xi8>
{-# dialect_resources: {builtin: {blob: "0x0004000001"}} #-})");
  EXPECT_THAT(findings({"a.mlirbc", "-"}, bytes), IsEmpty());
}

TEST_F(Input, TruncatedBytecodeSaysSo) {
  std::string bytes = compile("whole.mlirbc", cleanModel);
  for (size_t size : {size_t{2}, size_t{4}, bytes.size() / 2, bytes.size() - 1})
    EXPECT_THAT(onlyMessage(write("cut.mlirbc", bytes.substr(0, size))),
                HasSubstr("truncated"));
}

TEST_F(Input, BytecodeOfAnUnknownDialectNamesIt) {
  compile("plain.mlirbc", R"("mine.op"() : () -> ())");
  EXPECT_THAT(mlird({"check", "plain.mlirbc"}).out,
              StartsWith("Not checked: 1 op of mine."));
  // A dialect with an encoding of its own, under a name that nobody has.
  std::string bytes =
      compile("a.mlirbc", "func.func private @f(!quant.uniform<i8:f32, 0.5>)");
  write("a.mlirbc", replaceAll(bytes, "quant", "qwant"));
  EXPECT_THAT(onlyMessage("a.mlirbc"), HasSubstr("the dialect 'qwant'"));
}

TEST_F(Input, StablehloBytecodeGetsOneMessageOnHowToGetText) {
  // TOSA, renamed, stands in for ops that encode their own attributes.
  std::string bytes = compile("a.mlirbc", cleanModel);
  write("a.mlirbc", replaceAll(bytes, "tosa", "mhlo"));
  EXPECT_THAT(onlyMessage("a.mlirbc"), HasSubstr("'stablehlo-opt'"));
  write("a.mlirbc", replaceAll(bytes, "tosa", "vhlo"));
  EXPECT_THAT(onlyMessage("a.mlirbc"),
              HasSubstr("'stablehlo-translate --deserialize'"));
}

TEST_F(Input, StablehloBytecodeFromAToolWithoutTheDialectIsChecked) {
  compile("a.mlirbc", R"(func.func @f(%x: tensor<2x3xf32>) {
  %y = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 1>}>
      : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
})");
  EXPECT_THAT(onlyMessage("a.mlirbc"), HasSubstr("twice"));
}

} // namespace
} // namespace mlird::test
