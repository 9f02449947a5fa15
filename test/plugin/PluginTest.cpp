#include "test/server/lint/LintFixture.h"

namespace mlird::test {
namespace {

using Plugin = LintTest;

TEST_F(Plugin, BringsItsParserAndVerifier) {
  write("a.mlir", "pair.of 2\npair.of 3\n" + cleanModel);
  EXPECT_THAT(findings({"a.mlir"}), ElementsAre("a.mlir:1 hint"));
  RunResult result = run({MLIRD_SHARED_BINARY, "check", "a.mlir",
                          "--load-dialect-plugin", MLIRD_PLUGIN});
  EXPECT_EQ(result.exitCode, 1) << result;
  EXPECT_THAT(result.out,
              AllOf(StartsWith("a.mlir:2:"), HasSubstr("needs an even count"),
                    HasSubstr("1 error,"), Not(HasSubstr("Not checked"))));
}

TEST_F(Plugin, ACrashCostsOneStatement) {
  write("a.mlir", "pair.of 666\npair.of 3\n");
  write("b.mlir", brokenModel);
  RunResult result = run({MLIRD_SHARED_BINARY, "check", ".", "-j1",
                          "--load-dialect-plugin", MLIRD_PLUGIN});
  EXPECT_THAT(result.out,
              AllOf(StartsWith("a.mlir:1:1: warning:"),
                    HasSubstr("Checked 2 files: 2 errors, 1 warning")));
}

TEST_F(Plugin, ASlowRunShowsProgressOnATerminalOnly) {
  write("a.mlir", "pair.of 600");
  write("b.mlir", "");
  std::string command = "'" MLIRD_SHARED_BINARY "' check -j1 . "
                        "--load-dialect-plugin '" MLIRD_PLUGIN "'";
  EXPECT_THAT(run({"TERM=xterm", "script", "-qc", command, "/dev/null"}).out,
              StartsWith("\rChecked 1 of 2 files\r\033[KChecked 2 files"));
  EXPECT_EQ(run({"sh", "-c", command}).err, "");
}

TEST_F(Plugin, IsRefusedIfItCannotBeLoaded) {
  EXPECT_THAT(run({MLIRD_SHARED_BINARY, "check", "-",
                   "--load-dialect-plugin=missing.so"}),
              isRefusal("missing.so"));
}

TEST_F(Plugin, NeedsTheSharedBuild) {
  RunResult result =
      mlird({"check", "-", "--load-dialect-plugin", MLIRD_PLUGIN});
  if constexpr (MLIRD_IS_STATIC != 0)
    EXPECT_THAT(result, isRefusal("links MLIR statically"));
  else
    EXPECT_EQ(result.exitCode, 0) << result;
}

TEST_F(Plugin, CannotBeNamedByARepository) {
  write(".mlird.json", R"({"plugins": [")" MLIRD_PLUGIN R"("]})");
  EXPECT_THAT(run({MLIRD_SHARED_BINARY, "check", "-"}),
              isRefusal("unknown key 'plugins'"));
}

} // namespace
} // namespace mlird::test
