#include "checks/rules/basics/Files.h"

#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/BasicRules.h"

#include <array>

namespace mlird {

/// Reported by Suppressions.
constexpr Rule invalidIgnore = {
    "invalid-ignore", Severity::Warning,
    "An ignore comment is mistyped, and silences nothing",
    R"(The comment names a rule that does not exist, or is not of the form
`// mlird: ignore[RULE]` or `// mlird: ignore-file[RULE]`. The list of rules is
required, and no space comes before it. For an unknown rule, the message names
the nearest one.)"};

namespace {

constexpr Rule fileEncoding = {
    "file-encoding", Severity::Error,
    "The file is UTF-16, binary or a Git LFS pointer",
    R"(MLIR's tools read UTF-8 text and MLIR bytecode. A file that starts with a
UTF-16 or UTF-32 byte order mark, or has null bytes near its start, gets this
one error and is not checked further. Windows PowerShell's `>` is a common
source of UTF-16.

mlird guesses no encoding. Convert the file:

```sh
iconv -f UTF-16 -t UTF-8 old.mlir > new.mlir
```

A Git LFS pointer stands for a file that was not downloaded. Run `git lfs pull`.)"};

constexpr Rule unreadableBytecode = {
    "unreadable-bytecode", Severity::Error, "The bytecode cannot be decoded",
    R"(The file is truncated or damaged, was written by a release of MLIR that
encodes its ops differently, or uses a dialect with an encoding of its own that
mlird lacks. StableHLO's bytecode and portable artifacts are of the last kind.

Have the tool that wrote the file print it as text, and check that:
`stablehlo-opt` for StableHLO, and `stablehlo-translate --deserialize` for a
portable artifact. For a dialect of your own, pass `--load-dialect-plugin`.)"};

constexpr std::array rules = {&fileEncoding, &unreadableBytecode,
                              &invalidIgnore};

Report reportOnFile(const Rule &rule, std::string message,
                    const CheckOptions &options) {
  auto setting = options.severities.find(rule.name);
  std::optional<Severity> severity =
      setting == options.severities.end() ? rule.severity : setting->second;
  Report report;
  if (severity)
    report.diagnostics.push_back({.rule = rule.name.str(),
                                  .severity = *severity,
                                  .message = std::move(message),
                                  .source = &rule});
  return report;
}

/// Why `bytes` are not UTF-8 text. Empty if nothing is wrong.
StringRef encodingFault(StringRef bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv) ||
      bytes.starts_with("\0\0\xFE\xFF"sv))
    return "the file is UTF-32, but MLIR reads UTF-8; save it as UTF-8";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return "the file is UTF-16, but MLIR reads UTF-8; save it as UTF-8";
  if (bytes.starts_with("version https://git-lfs.github.com/spec/"))
    return "the file is a Git LFS pointer, and its content was not downloaded; "
           "run 'git lfs pull'";
  // MLIR's lexer skips null bytes, so tolerate a single stray one.
  if (bytes.take_front(encodingSampleBytes).count('\0') > 1)
    return "the file has null bytes: it is binary, or UTF-16 without a byte "
           "order mark; MLIR reads UTF-8 text or MLIR bytecode";
  return {};
}

} // namespace

extern const RuleFamily fileRules = {rules};

std::optional<Report> checkEncoding(StringRef bytes,
                                    const CheckOptions &options) {
  StringRef fault = encodingFault(bytes);
  if (fault.empty())
    return std::nullopt;
  return reportOnFile(fileEncoding, fault.str(), options);
}

Report reportBytecode(std::string reason, const CheckOptions &options) {
  return reportOnFile(unreadableBytecode, std::move(reason), options);
}

} // namespace mlird
