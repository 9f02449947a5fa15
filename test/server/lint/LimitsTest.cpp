// Closed streams, and limits that the user's shell has set.

#include "test/server/lint/LintFixture.h"

namespace mlird::test {
namespace {

class Limits : public LintTest {
public:
  /// In `script`, `$0` is mlird.
  RunResult shell(const std::string &script, StringRef input = "") const {
    return run({"sh", "-c", script, MLIRD_BINARY}, input);
  }
};

TEST_F(Limits, EveryCommandFailsIfItsOutputIsClosed) {
  for (std::string command : {"check --fix -", "check --diff -", "check -",
                              "rules", "explain syntax", "--version"}) {
    RunResult result = shell("$0 " + command + " >&-", idleModel);
    EXPECT_EQ(result.exitCode, 2) << command;
    EXPECT_THAT(result.err, HasSubstr("cannot write to standard output"));
  }
}

TEST_F(Limits, ClosedInputIsNotAnEmptyFile) {
  EXPECT_THAT(shell("$0 check - <&-"), isRefusal("<stdin>"));
}

TEST_F(Limits, FixedTextArrivesThoughStandardErrorIsClosed) {
  RunResult result = shell("$0 check --fix - 2>&-", idleModel);
  EXPECT_EQ(result.exitCode, 0);
  EXPECT_EQ(result.out, cleanModel);
}

// A sanitizer reserves more address space than any such limit allows.
#if !LLVM_ADDRESS_SANITIZER_BUILD && !LLVM_THREAD_SANITIZER_BUILD
TEST_F(Limits, AMemoryLimitMeansFewerThreads) {
  std::string model;
  for (int index = 0; index < 5000; ++index)
    model += "%" + std::to_string(index) + " = arith.constant 1 : i32\n";
  RunResult result = shell("ulimit -v 4000000; $0 check -j 32 -", model);
  EXPECT_EQ(result.exitCode, 0) << result;
  EXPECT_THAT(result.out, StartsWith("Checked 1 file: 0 errors, 0 warnings"));
}

TEST_F(Limits, ALimitThatIsTooLowIsNamed) {
  RunResult result = shell("ulimit -d 204800; $0 check -", cleanModel);
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err, HasSubstr("'ulimit -d' allows 200 MiB"));
}
#endif

} // namespace
} // namespace mlird::test
