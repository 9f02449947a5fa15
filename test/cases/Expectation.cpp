#include "test/cases/Expectation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/StringSaver.h"

namespace mlird::test {
namespace {

/// How many bytes an underline may cover beyond the quoted text.
constexpr uint32_t underlineSlack = 32;

struct Want {
  StringRef kind;
  StringRef details;
  /// The next line of code.
  Range line;
};

std::vector<Want> wantsOf(StringRef text) {
  std::vector<Want> wants;
  size_t placed = 0;
  for (StringRef line : llvm::split(text, '\n')) {
    StringRef comment = line.trim();
    if (comment.consume_front("// want: ")) {
      auto [kind, details] = comment.split(' ');
      wants.push_back({kind, details, {}});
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

class Judge {
public:
  Judge(StringRef text, Checker check)
      : text(text), check(check), diagnostics(check(text)) {}

  std::vector<std::string> run() {
    for (const Diagnostic &diagnostic : diagnostics)
      for (const Fix &fix : diagnostic.fixes)
        tryFix(diagnostic, fix);

    std::vector<Want> wants = wantsOf(text);
    if (wants.empty())
      faults.emplace_back("the case states no answer");
    for (const Want &want : wants)
      if (!isMet(want))
        fail(want.line, "no " + want.kind + " " + want.details);

    for (const Diagnostic &diagnostic : diagnostics)
      if (isError(diagnostic) && llvm::none_of(wants, [&](const Want &want) {
            return want.kind == "error" && startsOn(diagnostic, want.line);
          }))
        fail(diagnostic.range, "unwanted error: " + diagnostic.message);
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
      cleanResults.emplace_back(&diagnostic, withoutComments(fixed));
  }

  bool isMet(const Want &want) const {
    if (want.kind == "clean")
      return true;
    if (want.kind == "fix")
      return hasFix(want);
    auto severity = llvm::StringSwitch<std::optional<Severity>>(want.kind)
                        .Case("error", Severity::Error)
                        .Case("warning", Severity::Warning)
                        .Case("hint", Severity::Hint)
                        .Default(std::nullopt);
    return llvm::any_of(diagnostics, [&](const Diagnostic &diagnostic) {
      return diagnostic.severity == severity && matches(diagnostic, want);
    });
  }

  bool hasFix(const Want &want) const {
    SmallVector<StringRef> wanted = quotedTexts(want.details);
    return !wanted.empty() &&
           llvm::any_of(cleanResults, [&](const auto &result) {
             return startsOn(*result.first, want.line) &&
                    StringRef(result.second).contains(wanted.front());
           });
  }

  bool matches(const Diagnostic &diagnostic, const Want &want) const {
    auto [places, words] = want.details.split(" saying ");
    if (!want.line.contains(diagnostic.range))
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
  /// The code that each fix yields, where no error is left.
  std::vector<std::pair<const Diagnostic *, std::string>> cleanResults;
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
