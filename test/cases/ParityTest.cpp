// Never less than MLIR, and no false alarms: plants one typo at a time in valid
// inputs, and compares mlird's verdict with that of mlir-opt.
//
// MLIRD_PARITY_TYPOS sets how many typos are tried, and MLIRD_PARITY_SEED
// which.

#include "test/cases/Typos.h"
#include "test/support/Sandbox.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace mlird::test {
namespace {

constexpr StringLiteral separator = "// -----\n";
constexpr size_t typosPerRun = 100;

/// The rules that do the work of MLIR's parser and verifier. Others may know
/// more than MLIR does.
constexpr StringLiteral rulesOfMlir[] = {
    "dominance",       "missing-attribute", "redefinition",
    "syntax",          "terminator",        "type-mismatch",
    "undefined-alias", "undefined-block",   "undefined-symbol",
    "undefined-value", "unknown-op",        "verifier",
    "declared-types",  "index-count",       "indexing-map",
    "loop-size",       "pack-shape",        "passed-values"};

bool standsForMlir(StringRef rule) {
  return llvm::is_contained(rulesOfMlir, rule) || rule.starts_with("tablegen-");
}

/// `None` if mlir-opt crashed, or met a dialect that it does not have.
enum class Verdict : uint8_t { Accepted, Rejected, None };

/// Texts as the parts of one file. Both tools check each part by itself.
class SplitFile {
public:
  explicit SplitFile(ArrayRef<std::string> parts)
      : text(llvm::join(parts, separator)) {
    size_t line = 1;
    for (StringRef part : parts) {
      firstLines.push_back(line);
      line += part.count('\n') + 1;
    }
  }

  size_t partAt(size_t line) const {
    return llvm::upper_bound(firstLines, line) - firstLines.begin() - 1;
  }

  std::string text;

private:
  std::vector<size_t> firstLines;
};

std::vector<Verdict> askMlirOpt(ArrayRef<std::string> texts) {
  SplitFile file(texts);
  RunResult run =
      Sandbox().run({MLIRD_LLVM_TOOLS_DIR "/mlir-opt", "--split-input-file",
                     "--mlir-disable-threading", "--mlir-print-op-generic"},
                    file.text);
  if (run.exitCode != 0 && run.exitCode != 1) {
    if (texts.size() == 1)
      return {Verdict::None};
    std::vector<Verdict> verdicts =
        askMlirOpt(texts.take_front(texts.size() / 2));
    llvm::append_range(verdicts, askMlirOpt(texts.drop_front(verdicts.size())));
    return verdicts;
  }
  // mlir-opt prints nothing for a part that it rejects.
  std::vector<Verdict> verdicts;
  for (StringRef printed : llvm::split(run.out, separator))
    verdicts.push_back(printed.trim().empty() ? Verdict::Rejected
                                              : Verdict::Accepted);
  EXPECT_EQ(verdicts.size(), texts.size()) << run;
  verdicts.resize(texts.size(), Verdict::None);
  for (StringRef message : llvm::split(run.err, '\n')) {
    bool lacksDialect =
        message.contains("unregistered dialect") ||
        (message.contains("Dialect `") && !message.contains("Dialect `'"));
    if (size_t line = 0; lacksDialect && message.consume_front("<stdin>:") &&
                         !message.consumeInteger(10, line))
      verdicts[file.partAt(line)] = Verdict::None;
  }
  return verdicts;
}

std::vector<std::vector<nlohmann::json>>
askMlird(ArrayRef<std::string> texts, const Sandbox &project = Sandbox()) {
  SplitFile file(texts);
  RunResult run = project.mlird({"check", "--format", "json", "-"}, file.text);
  std::vector<std::vector<nlohmann::json>> diagnostics(texts.size());
  nlohmann::json report = nlohmann::json::parse(run.out);
  for (const nlohmann::json &found : report.at("diagnostics"))
    diagnostics[file.partAt(found.at("range").at("start").at("line"))]
        .push_back(found);
  return diagnostics;
}

/// The parts of the files in `folder`, without their lines of comment.
std::vector<std::string> partsIn(StringRef folder) {
  std::vector<std::string> files;
  for (const auto &entry :
       std::filesystem::directory_iterator(sourcePath(folder)))
    files.push_back(entry.path());
  llvm::sort(files);
  std::vector<std::string> parts;
  for (const std::string &file : files) {
    std::string text = readFile(file);
    for (StringRef part : llvm::split(text, separator)) {
      std::string &code = parts.emplace_back();
      for (StringRef line : llvm::split(part.rtrim(), '\n'))
        if (!line.ltrim().starts_with("//"))
          code += line.str() + "\n";
    }
  }
  return parts;
}

unsigned setting(StringRef variable, unsigned fallback) {
  unsigned value = fallback;
  if (std::optional<std::string> text = llvm::sys::Process::GetEnv(variable))
    EXPECT_TRUE(llvm::to_integer(*text, value)) << variable.str();
  return value;
}

void compare(const std::string &text, Verdict verdict,
             ArrayRef<nlohmann::json> diagnostics) {
  bool reported = false;
  for (const nlohmann::json &diagnostic : diagnostics) {
    std::string rule = diagnostic.at("rule");
    std::string message = diagnostic.at("message");
    // A typo may spell an older form of the op, which is a warning.
    reported |= diagnostic.at("severity") == "error" ||
                StringRef(rule).starts_with("outdated-");
    EXPECT_FALSE(verdict == Verdict::Accepted && standsForMlir(rule))
        << "mlir-opt accepts this, but mlird says: " << message << '\n'
        << text;
    EXPECT_TRUE(llvm::all_of(message, llvm::isPrint)) << message << '\n'
                                                      << text;
  }
  EXPECT_TRUE(reported || verdict != Verdict::Rejected)
      << "mlir-opt rejects this, but mlird has no error:\n"
      << text;
}

TEST(Parity, TyposGetTheVerdictOfMlirOpt) {
  std::vector<std::string> inputs = partsIn("test/cases/valid");
  for (auto [input, verdict] : llvm::zip_equal(inputs, askMlirOpt(inputs)))
    ASSERT_EQ(verdict, Verdict::Accepted) << input;

  Typos typos(setting("MLIRD_PARITY_SEED", 1));
  size_t total = setting("MLIRD_PARITY_TYPOS", 500);
  std::map<Verdict, size_t> counts;
  for (size_t done = 0; done < total;) {
    std::vector<std::string> texts;
    for (; done < total && texts.size() < typosPerRun; ++done)
      texts.push_back(typos.plant(inputs[done % inputs.size()]));
    for (auto [text, verdict, diagnostics] :
         llvm::zip_equal(texts, askMlirOpt(texts), askMlird(texts))) {
      compare(text, verdict, diagnostics);
      ++counts[verdict];
    }
  }
  // Both directions were put to the test.
  EXPECT_GT(counts[Verdict::Rejected], total / 2);
  EXPECT_GT(counts[Verdict::Accepted], total / 50);
}

/// One of MLIR's dialects, and where its TableGen files are.
struct Upstream {
  StringLiteral name;
  StringLiteral folder;
};

constexpr Upstream disguisedDialects[] = {
    {"affine", "Affine"},   {"arith", "Arith"},   {"cf", "ControlFlow"},
    {"complex", "Complex"}, {"func", "Func"},     {"index", "Index"},
    {"math", "Math"},       {"memref", "MemRef"}, {"scf", "SCF"},
    {"tensor", "Tensor"},   {"tosa", "Tosa"},     {"vector", "Vector"}};
constexpr StringLiteral disguise = "my_";

/// Makes a project whose dialects are MLIR's under other names.
void writeDisguisedDialects(const Sandbox &project) {
  nlohmann::json files;
  for (auto [name, folder] : disguisedDialects) {
    std::string relative = ("mlir/Dialect/" + folder + "/IR/").str();
    files.push_back(relative + "*Ops.td");
    for (const auto &entry : std::filesystem::directory_iterator(
             MLIRD_LLVM_INCLUDE_DIR "/" + relative)) {
      if (entry.path().extension() != ".td")
        continue;
      std::string text = readFile(entry.path().string());
      for (StringRef before : {"let name = \"", "return \""})
        text = llvm::join(llvm::split(text, (before + name + "\"").str()),
                          (before + disguise + name + "\"").str());
      project.write(relative + entry.path().filename().string(), text);
    }
  }
  nlohmann::json settings;
  settings["tablegen"] = {{"files", files}, {"includes", {"."}}};
  project.write(".mlird.json", settings.dump());
}

std::string disguised(StringRef text) {
  std::vector<Edit> edits;
  Lexer lexer(text);
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next()) {
    StringRef name = token.text.ltrim("!#\"");
    if (name.contains('.') &&
        std::ranges::count(disguisedDialects, name.split('.').first,
                           &Upstream::name) > 0)
      edits.push_back(insertAt(token.range().end - name.size(), disguise));
  }
  return applyEdits(text, edits);
}

// The reader of TableGen files may miss what C++ verifies, but may never reject
// what MLIR accepts.
TEST(Parity, TheTableGenReaderRejectsOnlyWhatMlirOptDoes) {
  Sandbox project;
  writeDisguisedDialects(project);
  std::vector<std::string> inputs = partsIn("test/cases/valid");
  std::vector<std::string> texts = inputs;
  Typos typos(setting("MLIRD_PARITY_SEED", 1));
  for (size_t done = 0; done < setting("MLIRD_PARITY_TYPOS", 500); ++done)
    texts.push_back(typos.plant(inputs[done % inputs.size()]));

  size_t rejected = 0;
  std::map<bool, size_t> caught;
  for (ArrayRef<std::string> left = texts; !left.empty();) {
    ArrayRef<std::string> batch = left.take_front(typosPerRun);
    left = left.drop_front(batch.size());
    auto renamed = llvm::map_to_vector(batch, disguised);
    for (auto [text, verdict, diagnostics] : llvm::zip_equal(
             renamed, askMlirOpt(batch), askMlird(renamed, project))) {
      std::string rule;
      for (const nlohmann::json &diagnostic : diagnostics) {
        std::string message = diagnostic.at("message");
        EXPECT_FALSE(StringRef(message).contains("could not be read"))
            << message;
        if (diagnostic.at("severity") != "error")
          continue;
        rule = diagnostic.at("rule");
        EXPECT_FALSE(verdict == Verdict::Accepted && standsForMlir(rule))
            << "mlir-opt accepts this, but mlird says: " << message << '\n'
            << text;
      }
      rejected += verdict == Verdict::Rejected ? 1 : 0;
      if (verdict == Verdict::Rejected && !rule.empty())
        ++caught[StringRef(rule).starts_with("tablegen-")];
    }
  }
  // The definitions were at work.
  EXPECT_GT(caught[true], 0U);
  EXPECT_GT(caught[true] + caught[false], rejected * 2 / 3);
}

} // namespace
} // namespace mlird::test
