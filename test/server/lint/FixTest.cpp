#include "server/lint/SourceFile.h"
#include "test/server/lint/LintFixture.h"

#include <csignal>
#include <filesystem>

#include <sys/resource.h>

namespace mlird::test {
namespace {

namespace fs = std::filesystem;
using Fixing = LintTest;

/// `count` transposes in a row that do nothing, before the one that does.
std::string idleChain(int count) {
  std::string body;
  std::string last = "%x";
  for (int index = 0; index < count; ++index) {
    std::string name = "%" + std::to_string(index);
    body += "  " + name + " = tosa.transpose " + last +
            " {perms = array<i32: 0, 1>} : (tensor<2x3xf32>) -> "
            "tensor<2x3xf32>\n";
    last = name;
  }
  return function(body + replaceAll(transpose("1, 0"), "%x", last));
}

TEST_F(Fixing, RefinePrintsPatchesOrWritesTheNewText) {
  std::string wider =
      replaceAll(replaceAll(cleanModel, "2x3", "2x5"), "3x2", "5x2");
  write("model.mlir", cleanModel);
  EXPECT_EQ(mlird({"refine", "model.mlir", "--arg", "0=2x5"}).out, wider);
  EXPECT_EQ(mlird({"refine", "-", "--function=f", "--arg=%x=?x5"},
                  replaceAll(markedModel, "\n", "\r\n"))
                .out,
            replaceAll("\xEF\xBB\xBF" + wider, "\n", "\r\n"));
  EXPECT_THAT(mlird({"refine", "model.mlir", "--arg=0=2x5", "--diff"}).out,
              HasSubstr("\n+  return %y : tensor<5x2xf32>\n"));
  EXPECT_EQ(read("model.mlir"), cleanModel);
  EXPECT_EQ(mlird({"refine", "model.mlir", "--arg=0=2x5", "--in-place"}).out,
            "");
  EXPECT_EQ(read("model.mlir"), wider);
}

TEST_F(Fixing, RefineSaysWhyItCannot) {
  RunResult broken = mlird({"refine", "-", "--arg=0=2x5"}, brokenModel);
  EXPECT_EQ(broken.exitCode, 1);
  EXPECT_EQ(broken.out, "");
  EXPECT_THAT(broken.err, HasSubstr("[transpose-permutation]"));
  for (auto [option, message] :
       {std::pair("--arg=1=2x5",
                  "@f has 1 argument, so there is no argument 1"),
        {"--arg=%y=2x5", "@f has no argument %y, but %x"},
        {"--arg=0=2", "the rank must stay"},
        {"--arg=0=2,5", "as in 0=8x32x3"},
        {"--diff", "refine needs one file and new sizes"}}) {
    RunResult result = mlird({"refine", "-", option}, cleanModel);
    EXPECT_EQ(result.exitCode, 2) << option;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(message));
  }
}

TEST_F(Fixing, GuessesOnlyWhenAsked) {
  write("idle.mlir", idleModel);
  write("broken.mlir", brokenModel);
  RunResult safe = mlird({"check", "--fix", "."});
  EXPECT_EQ(safe.exitCode, 1);
  EXPECT_THAT(safe.out, HasSubstr("Applied 1 fix (1 for hints).\n"));
  EXPECT_EQ(read("idle.mlir"), cleanModel);
  EXPECT_EQ(read("broken.mlir"), brokenModel);
  EXPECT_EQ(mlird({"check", "--fix", "--unsafe-fixes", "."}).exitCode, 0);
  EXPECT_EQ(read("broken.mlir"), cleanModel);
}

TEST_F(Fixing, RunsInRoundsAndThenLeavesTheFileAlone) {
  std::string file = write("a.mlir", idleChain(20));
  EXPECT_THAT(mlird({"check", "--fix", file}).out,
              StartsWith("Applied 20 fixes (20 for hints)."));
  EXPECT_EQ(read("a.mlir"), cleanModel);
  fs::create_hard_link(file, path("same"));
  EXPECT_THAT(mlird({"check", "--fix", file}).out, StartsWith("Checked 1"));
  EXPECT_TRUE(fs::equivalent(file, path("same")));
}

TEST_F(Fixing, FixesThatPickTheSameNameTakeTurns) {
  std::string model = "%a = arith.constant 1 : i32\n"
                      "%a = arith.constant 2 : i32\n"
                      "%a = arith.constant 3 : i32\n";
  RunResult result = mlird({"check", "--fix", "--unsafe-fixes", "-"}, model);
  EXPECT_EQ(result.out, "%a = arith.constant 1 : i32\n"
                        "%a_1 = arith.constant 2 : i32\n"
                        "%a_2 = arith.constant 3 : i32\n");
  EXPECT_THAT(result.err, StartsWith("Applied 2 fixes."));
}

TEST_F(Fixing, KeepsBytesPermissionsAndLinks) {
  auto saved = [](const std::string &model) {
    return "// caf\xE9\r\n" + replaceAll(model, "\n", "\r\n") + "\t// end";
  };
  std::string file = write("100% real/a.mlir", saved(idleModel));
  fs::permissions(file, fs::perms(0750));
  fs::create_symlink(file, path("link.mlir"));
  EXPECT_EQ(mlird({"check", "--fix", "link.mlir"}).exitCode, 0);
  EXPECT_EQ(readFile(file), saved(cleanModel));
  EXPECT_EQ(fs::status(file).permissions(), fs::perms(0750));
  EXPECT_TRUE(fs::is_symlink(path("link.mlir")));
}

TEST_F(Fixing, AReadOnlyFileStaysEvenForRoot) {
  fs::permissions(write("a.mlir", idleModel), fs::perms(0444));
  RunResult result = mlird({"check", "--fix", "a.mlir"});
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err,
              HasSubstr("'a.mlir' was not fixed: Permission denied"));
  EXPECT_EQ(read("a.mlir"), idleModel);
}

TEST_F(Fixing, AFailedWriteLeavesNoTrace) {
  std::string model = idleModel + "//" + std::string(8192, '.');
  write("a.mlir", model);
  RunResult result = run(
      {"sh", "-c", R"(ulimit -f 4; "$0" check --fix a.mlir)", MLIRD_BINARY});
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err, HasSubstr("'a.mlir' was not fixed: File too large"));
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("1 hint"), Not(HasSubstr("Applied"))));
  EXPECT_EQ(read("a.mlir"), model);
  EXPECT_EQ(run({"ls", "-A"}).out, "a.mlir\n");
}

TEST_F(Fixing, AFileThatChangedMeanwhileIsNotReplaced) {
  SourceFile file = llvm::cantFail(SourceFile::open(write("a.mlir", "old")));
  write("a.mlir", "the user's edit");
  EXPECT_THAT(llvm::toString(file.replace("fixed")), HasSubstr("it changed"));
  EXPECT_EQ(read("a.mlir"), "the user's edit");
  EXPECT_EQ(run({"ls", "-A"}).out, "a.mlir\n");
}

TEST_F(Fixing, StandardInputGoesToStandardOutput) {
  RunResult fixed = mlird({"check", "--fix", "-"}, markedModel);
  EXPECT_EQ(fixed.out, cleanModel);
  EXPECT_THAT(fixed.err, StartsWith("Applied 1 fix."));
  RunResult unfixed = mlird({"check", "--fix", "-"}, brokenModel);
  EXPECT_EQ(unfixed.exitCode, 1);
  EXPECT_EQ(unfixed.out, brokenModel);
  EXPECT_THAT(unfixed.err, StartsWith("<stdin>:2:49: error"));
}

TEST_F(Fixing, DiffShowsTheChangeAndWritesNothing) {
  write("a.mlir", brokenModel);
  RunResult result = mlird({"check", "--diff", "--unsafe-fixes", "a.mlir"});
  EXPECT_EQ(result.exitCode, 1);
  EXPECT_EQ(result.out,
            "--- ./a.mlir\n+++ ./a.mlir\n@@ -1,4 +1,4 @@\n"
            " func.func @f(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {\n-" +
                transpose("1, 1") + "+" + transpose("1, 0") +
                "   return %y : tensor<3x2xf32>\n }\n");
  EXPECT_EQ(read("a.mlir"), brokenModel);
}

TEST_F(Fixing, PatchTurnsTheDiffIntoTheFixedText) {
  std::string gap = "// -----\n" + std::string(9, '\n');
  std::string model = idleChain(7) + gap + brokenModel + "// -----\n" +
                      idleModel + gap + idleChain(2);
  model.pop_back();
  for (const std::string &text :
       {model, replaceAll(model, "\n", "\r\n"), std::string("\xEF\xBB\xBF")}) {
    write("a b.mlir", text);
    std::string diff = mlird({"check", "--diff", "--unsafe-fixes", "."}).out;
    EXPECT_EQ(run({"patch", "-p0", "--binary", "--fuzz=0"}, diff).out,
              "patching file './a b.mlir'\n")
        << diff;
    EXPECT_EQ(read("a b.mlir"),
              mlird({"check", "--fix", "--unsafe-fixes", "-"}, text).out);
  }
}

TEST_F(Fixing, ADiffAppliesHoweverTheFileIsNamed) {
  std::string file = write("models/a.mlir", "");
  write("build/empty", "");
  fs::create_symlink(file, path("link.mlir"));
  struct Naming {
    StringRef folder;
    StringRef name;
  };
  for (auto [folder, name] :
       {Naming{".", "models/a.mlir"}, Naming{".", file},
        Naming{".", "link.mlir"}, Naming{".", "build/../models"},
        Naming{"build", "../models/a.mlir"}, Naming{"build", file}})
    for (StringRef apply : {"patch -p1", "patch -p0", "git apply"}) {
      write("models/a.mlir", idleModel);
      RunResult diff =
          run({"env", "-C", folder, MLIRD_BINARY, "check", "--diff", name});
      EXPECT_EQ(
          StringRef(diff.err).contains("Apply this patch in " + path() + ","),
          folder == "build")
          << diff;
      EXPECT_EQ(run({"sh", "-c", apply}, diff.out).exitCode, 0) << diff;
      EXPECT_EQ(read("models/a.mlir"), cleanModel) << diff;
    }
}

TEST_F(Fixing, AProcessKilledWhileItWritesLeavesNoTrace) {
  SourceFile file = llvm::cantFail(SourceFile::open(write("a.mlir", "old")));
  auto writeUntilKilled = [&] {
    std::ignore =
        std::signal(SIGXFSZ, [](int) { std::ignore = raise(SIGKILL); });
    rlimit twoBytes{2, 2};
    setrlimit(RLIMIT_FSIZE, &twoBytes);
    llvm::consumeError(file.replace("fixed"));
  };
  EXPECT_EXIT(writeUntilKilled(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(read("a.mlir"), "old");
  EXPECT_EQ(run({"ls", "-A"}).out, "a.mlir\n");
}

TEST_F(Fixing, HintsInATestAreFixedOnlyOnRequest) {
  for (std::string line : {"// RUN: mlir-opt %s\n", "  //CHECK-NOT: tosa\n"}) {
    RunResult kept =
        mlird({"check", "--fix", "-"}, "\xEF\xBB\xBF" + idleModel + line);
    EXPECT_EQ(kept.out, idleModel + line);
    EXPECT_THAT(kept.err, AllOf(StartsWith("Applied 1 fix.\n"),
                                HasSubstr("0 fixes available")));
    EXPECT_EQ(mlird({"check", "--fix", "--hints", "-"}, line + idleModel).out,
              line + cleanModel);
  }
}

} // namespace
} // namespace mlird::test
