#include "test/cases/Expectation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/StringSaver.h"

namespace mlird::test {
namespace {

/// How many bytes an underline may cover beyond the quoted text.
constexpr uint32_t underlineSlack = 32;

constexpr std::array<StringLiteral, 3> severityNames = {"error", "warning",
                                                        "hint"};

StringRef nameOf(Severity severity) {
  return severityNames[static_cast<size_t>(severity)];
}

struct Want {
  /// All that follows `want:`.
  StringRef text;
  /// A severity, `fix`, `first fix`, `clean` or `quiet`.
  StringRef kind;
  /// The name in brackets after a severity.
  StringRef rule;
  StringRef details;
  /// The next line of code.
  Range line;
};

Want parseWant(StringRef text) {
  size_t end =
      text.find(' ', text.starts_with("first ") ? strlen("first ") : 0);
  auto [kind, rule] = text.take_front(end).split('[');
  return {text, kind, rule.rtrim(']'), text.substr(end), {}};
}

std::vector<Want> wantsOf(StringRef text) {
  std::vector<Want> wants;
  size_t placed = 0;
  for (StringRef line : llvm::split(text, '\n')) {
    StringRef comment = line.trim();
    if (comment.consume_front("// want:")) {
      wants.push_back(parseWant(comment.ltrim()));
    } else if (!comment.starts_with("//")) {
      auto begin = static_cast<uint32_t>(line.begin() - text.begin());
      for (; placed < wants.size(); ++placed)
        wants[placed].line = {begin,
                              begin + static_cast<uint32_t>(line.size())};
    }
  }
  return wants;
}

SmallVector<StringRef> quotedTexts(StringRef text) {
  SmallVector<StringRef> parts;
  text.split(parts, '`');
  SmallVector<StringRef> quoted;
  for (size_t index = 1; index + 1 < parts.size(); index += 2)
    quoted.push_back(parts[index]);
  return quoted;
}

std::string withoutComments(StringRef text) {
  std::string code;
  for (StringRef line : llvm::split(text, '\n'))
    code += line.split("//").first.str() + "\n";
  return code;
}

bool isError(const Diagnostic &diagnostic) {
  return diagnostic.severity == Severity::Error;
}

bool startsOn(const Diagnostic &diagnostic, Range line) {
  return line.contains(Range{diagnostic.range.begin, diagnostic.range.begin});
}

bool underlines(Range range, Range wanted) {
  uint32_t begin = std::max(range.begin, wanted.begin);
  uint32_t end = std::min(range.end, wanted.end);
  return range.begin < wanted.end && wanted.begin < range.end &&
         range.size() - (end - begin) <= underlineSlack;
}

std::string describe(const Diagnostic &diagnostic) {
  return llvm::formatv("{0}[{1}]: {2}", nameOf(diagnostic.severity),
                       diagnostic.rule, diagnostic.message);
}

/// The code that a fix yields, if it leaves no error.
struct CleanResult {
  const Diagnostic *diagnostic;
  bool isFirstFix;
  std::string code;
};

class Judge {
public:
  Judge(StringRef text, Checker check)
      : text(text), check(check), diagnostics(check(text)),
        wants(wantsOf(text)), claimedBy(diagnostics.size()) {}

  std::vector<std::string> run() {
    for (const Diagnostic &diagnostic : diagnostics)
      for (const Fix &fix : diagnostic.fixes)
        tryFix(diagnostic, fix);

    if (wants.empty())
      faults.emplace_back("the case states no answer");
    for (const Want &want : wants)
      judge(want);

    for (auto [diagnostic, want] : llvm::zip_equal(diagnostics, claimedBy)) {
      if (isRepeated(diagnostic))
        fail(diagnostic.range, "duplicate " + describe(diagnostic));
      else if (!want && diagnostic.severity != Severity::Hint)
        fail(diagnostic.range, "unwanted " + describe(diagnostic));
    }
    return faults;
  }

private:
  void fail(Range place, const llvm::Twine &why) {
    size_t line = text.take_front(place.begin).count('\n') + 1;
    faults.push_back(llvm::formatv("line {0}: {1}", line, why.str()));
  }

  void tryFix(const Diagnostic &diagnostic, const Fix &fix) {
    std::string fixed = applyEdits(text, fix.edits);
    std::vector<Diagnostic> after = check(fixed);
    auto isSame = [&](const Diagnostic &other) {
      return other.rule == diagnostic.rule &&
             other.message == diagnostic.message;
    };
    auto errors = llvm::count_if(after, isError);
    if (llvm::count_if(after, isSame) >= llvm::count_if(diagnostics, isSame))
      fail(diagnostic.range, "the fix '" + fix.title + "' mends nothing");
    else if (errors + (isError(diagnostic) ? 1 : 0) >
             llvm::count_if(diagnostics, isError))
      fail(diagnostic.range, "the fix '" + fix.title + "' adds an error");
    else if (errors == 0)
      cleanResults.push_back({&diagnostic, &fix == &diagnostic.fixes.front(),
                              withoutComments(fixed)});
  }

  bool isRepeated(const Diagnostic &diagnostic) const {
    return std::any_of(diagnostics.data(), &diagnostic,
                       [&](const Diagnostic &earlier) {
                         return earlier.range == diagnostic.range &&
                                earlier.message == diagnostic.message;
                       });
  }

  bool has(Severity severity) const {
    return llvm::any_of(diagnostics, [&](const Diagnostic &diagnostic) {
      return diagnostic.severity == severity;
    });
  }

  void judge(const Want &want) {
    if (llvm::is_contained(severityNames, want.kind)) {
      judgeDiagnostic(want);
    } else if (want.kind == "fix" || want.kind == "first fix") {
      judgeFix(want);
    } else if (want.kind != "clean" && want.kind != "quiet") {
      fail(want.line, "unknown kind of want: " + want.text);
    } else if (has(Severity::Error) ||
               (want.kind == "quiet" && has(Severity::Warning))) {
      faults.push_back("the file is not " + want.kind.str());
    }
  }

  void judgeDiagnostic(const Want &want) {
    llvm::SmallBitVector tried(diagnostics.size());
    std::optional<size_t> found = claim(want, tried);
    if (!found)
      fail(want.line, "no " + want.text);
    else if (want.rule.empty())
      fail(want.line, "name the rule: write `// want: " + want.kind + "[" +
                          diagnostics[*found].rule + "] at ...`");
  }

  /// Finds `want` a diagnostic of its own, and returns its index. An earlier
  /// want gives one up if it can do with another.
  std::optional<size_t> claim(const Want &want, llvm::SmallBitVector &tried) {
    for (auto [index, diagnostic] : llvm::enumerate(diagnostics)) {
      if (tried[index] || !matches(diagnostic, want))
        continue;
      tried.set(index);
      if (!claimedBy[index] || claim(*claimedBy[index], tried)) {
        claimedBy[index] = &want;
        return index;
      }
    }
    return std::nullopt;
  }

  void judgeFix(const Want &want) {
    SmallVector<StringRef> quoted = quotedTexts(want.details);
    if (quoted.size() != 1)
      return fail(want.line, "quote one text: " + want.text);
    size_t after = 0;
    for (const CleanResult &result : cleanResults)
      if (startsOn(*result.diagnostic, want.line) &&
          (result.isFirstFix || want.kind == "fix"))
        after = std::max(after, StringRef(result.code).count(quoted.front()));
    if (after == 0)
      fail(want.line, "no " + want.text);
    else if (after <= StringRef(withoutComments(text)).count(quoted.front()))
      fail(want.line, "no " + want.text +
                          ": the file has that text already, so quote "
                          "something that the fix adds");
  }

  bool matches(const Diagnostic &diagnostic, const Want &want) const {
    auto [places, words] = want.details.split(" saying ");
    if (nameOf(diagnostic.severity) != want.kind ||
        (!want.rule.empty() && want.rule != diagnostic.rule) ||
        !want.line.contains(diagnostic.range))
      return false;
    for (StringRef word : quotedTexts(words))
      if (!StringRef(diagnostic.message).contains(word))
        return false;
    for (StringRef place : quotedTexts(places))
      for (size_t at = text.find(place, want.line.begin); at < want.line.end;
           at = text.find(place, at + 1))
        if (underlines(diagnostic.range,
                       {static_cast<uint32_t>(at),
                        static_cast<uint32_t>(at + place.size())}))
          return true;
    return false;
  }

  StringRef text;
  Checker check;
  std::vector<Diagnostic> diagnostics;
  std::vector<Want> wants;
  /// For each diagnostic, the want that it meets, or null.
  std::vector<const Want *> claimedBy;
  std::vector<CleanResult> cleanResults;
  std::vector<std::string> faults;
};

} // namespace

std::vector<std::string> judgeCase(StringRef text, Checker check) {
  return Judge(text, check).run();
}

std::vector<std::string> flagsOfCase(StringRef text) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  SmallVector<const char *> flags;
  for (StringRef line : llvm::split(text, '\n'))
    if (line.consume_front("// flags: "))
      llvm::cl::TokenizeGNUCommandLine(line, saver, flags);
  return {flags.begin(), flags.end()};
}

} // namespace mlird::test
