#include "checks/rules/basics/CheckDirectives.h"

#include "checks/rules/RuleFamily.h"
#include "checks/syntax/CheckLines.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <array>

namespace mlird {

namespace {

constexpr Rule checkDirective = {
    "check-directive", Severity::Warning,
    "A FileCheck directive is mistyped, and checks nothing",
    R"(FileCheck passes over a line that is not exactly a directive, so the test
passes whatever the output is. The prefixes are those of the `RUN:` lines.

```mlir
// RUN: mlir-opt %s --cse | FileCheck %s
// CHECK-NXT: return
// CHECK-NOT arith.addi
```

The fix writes the directive or its colon. It is not safe, since the test may
then fail.)"};

constexpr Rule checkVariable = {
    "check-variable", Severity::Warning,
    "A FileCheck variable is used but not defined",
    R"(No earlier directive of the same FileCheck run defines the variable, and no
`-D` option does.

```mlir
// RUN: mlir-opt %s --cse | FileCheck %s
// CHECK: %[[SUM:.*]] = arith.addi
// CHECK: return %[[SUN]]
```

The fixes offer the nearest names, or define the variable where it stands.)"};

constexpr Rule unusedCheckPrefix = {
    "unused-check-prefix", Severity::Hint,
    "No RUN line gives FileCheck this prefix",
    R"(The comment looks like a directive, but no FileCheck run of this file reads its
prefix. `--check-prefix=FOO` also turns `CHECK` off. This is only a hint, since
tests keep checks that are turned off on purpose. It is given once for each
prefix.)"};

constexpr std::array rules = {&checkDirective, &checkVariable,
                              &unusedCheckPrefix};

bool isUpperCase(StringRef word) {
  return llvm::count_if(word, llvm::isUpper) >
         llvm::count_if(word, llvm::isLower);
}

/// The suffix that `written` is a typo of. Empty if there is none.
std::string meantSuffix(StringRef written) {
  std::string upper = written.upper();
  std::ranges::replace(upper, '_', '-');
  StringRef count = StringRef(upper).drop_until(llvm::isDigit);
  StringRef word = StringRef(upper).drop_back(count.size()).trim('-');
  if (!count.empty()) {
    std::string counted = "COUNT-" + count.str();
    bool isMeant =
        typoDistance(word, "COUNT", 1) <= 1 && isCheckSuffix(counted);
    return isMeant ? counted : "";
  }
  // These differ from `NOT` in one letter, but are words of their own.
  if (word == "NOTE" || word == "OPT" || word == "NOP")
    return "";
  NearNames near(word, word.size() >= 5 ? 2 : 1);
  for (StringRef suffix : checkSuffixes)
    near.consider(suffix);
  if (llvm::is_contained(checkSuffixes, word))
    return word.str();
  return near.best().empty() ? "" : near.best().front();
}

/// Whether `written` is a slip for `prefix`, and neither a sibling such as
/// `CHECK2` nor a way to turn a check off, such as `XCHECK`.
bool isTypoOfPrefix(StringRef written, StringRef prefix) {
  std::string upper = written.upper();
  if (!isUpperCase(written) || prefix.size() < 5)
    return false;
  if (upper == prefix)
    return true;
  auto isDeliberate = [](char c) { return !llvm::isAlpha(c) || c == 'X'; };
  return llvm::count_if(upper, isDeliberate) == 0 &&
         llvm::count_if(prefix, isDeliberate) == 0 &&
         typoDistance(upper, prefix, 1) == 1;
}

/// Tells the `@main` of `CHECK @main` from the rest of `CHECK that it folds`.
bool looksLikePattern(StringRef text, bool hasSuffix) {
  auto [first, rest] = text.trim().split(' ');
  auto isWord = [](StringRef word) {
    word = word.rtrim(",.");
    return !word.empty() && llvm::all_of(word, llvm::isAlpha);
  };
  StringRef second = rest.ltrim().split(' ').first;
  if (first.empty() || (isWord(first) && isWord(second)))
    return false;
  if (hasSuffix || first == "return" || first == "module")
    return true;
  return isWord(first) ? second.find_first_of("%@") == 0
                       : first.rtrim('.').find_first_of("%@.[{}<^#!\"") !=
                             StringRef::npos;
}

class DirectiveChecker {
public:
  explicit DirectiveChecker(StringRef text) : text(text), lines(text) {}

  std::vector<Diagnostic> run(const FileForm &form) {
    findsUnusedPrefixes =
        form.hasRunLines &&
        llvm::none_of(lines.runs(), std::mem_fn(&FileCheckRun::isOpen));
    visitLines(text, [&](StringRef line) {
      if (!form.holdsFiles && !line.contains("//"))
        return;
      if (std::optional<CheckLine> directive = lines.read(line))
        directives.push_back(*directive);
      else
        checkComment(line);
    });
    for (const FileCheckRun &run : lines.runs())
      if (!run.isOpen)
        checkVariables(run);
    return std::move(found);
  }

private:
  Range rangeOf(StringRef slice) const {
    auto begin = static_cast<uint32_t>(slice.data() - text.data());
    return {begin, begin + static_cast<uint32_t>(slice.size())};
  }

  Diagnostic &report(const Rule &rule, StringRef words, StringRef line,
                     const llvm::Twine &message) {
    found.push_back(diagnosticOf(rule, rangeOf(words), message.str()));
    found.back().statement =
        rangeOf(line.drop_front(words.begin() - line.begin()));
    return found.back();
  }

  bool isDirective(StringRef word) const {
    std::string line = word.str() + ":";
    std::optional<CheckLine> read = lines.read(line);
    return read && !read->prefix.empty();
  }

  /// The directive that `word` is a typo of. Empty if there is none.
  std::string meantDirective(StringRef word) const {
    for (const std::string &prefix : lines.prefixes()) {
      StringRef rest = word;
      if (rest.consume_front(prefix)) {
        std::string suffix = meantSuffix(rest);
        // Without a dash, only an exact suffix shows what was meant.
        if (!suffix.empty() && (!llvm::isAlnum(rest.front()) || rest == suffix))
          return prefix + "-" + suffix;
      }
      auto [head, suffix] = word.split('-');
      if (isTypoOfPrefix(head, prefix) &&
          (suffix.empty() || isCheckSuffix(suffix)))
        return suffix.empty() ? prefix : prefix + "-" + suffix.str();
      // In lower case, only a suffix tells a directive from prose.
      if (head.equals_insensitive(prefix) && isCheckSuffix(suffix.upper()))
        return prefix + "-" + suffix.upper();
    }
    return "";
  }

  /// `line` holds no directive.
  void checkComment(StringRef line) {
    StringRef comment = line.split("//").second.ltrim("/ \t");
    StringRef word = comment.take_while(isInCheckWord);
    if (word.empty() || line.split("//").first.count('"') % 2 != 0)
      return;
    // As in `CHECK NEXT:` and `CHECK -NEXT:`.
    StringRef upToColon = comment.split(':').first;
    if (StringRef suffix = upToColon.drop_front(word.size()).ltrim(" -");
        comment.contains(':') && isCheckSuffix(suffix))
      word = upToColon;
    StringRef rest = comment.drop_front(word.size());
    rest.consume_front("{LITERAL}");
    std::string joined = word.str();
    std::ranges::replace(joined, ' ', '-');
    bool isRight = joined == word && isDirective(word);
    std::string meant = isRight ? joined : meantDirective(joined);
    if (meant.empty()) {
      if (rest.starts_with(":") && !reportJoinedSuffixes(word, line))
        checkPrefixIsUsed(word, line);
      return;
    }

    std::vector<Edit> edits;
    if (!isRight)
      edits.push_back({rangeOf(word), meant});
    if (!rest.starts_with(":")) {
      std::optional<Edit> colon = addColon(rest, meant);
      if (!colon)
        return;
      edits.push_back(*colon);
    }
    report(checkDirective, word, line,
           isRight
               ? "'" + meant + "' lacks its colon, so it checks nothing"
               : "'" + word.str() +
                     "' is no directive, so it checks nothing; did you mean '" +
                     meant + "'?")
        .fixes.push_back({"write '" + meant + ":'", false, std::move(edits)});
  }

  /// Reports a `CHECK-DAG-SAME` or a `CHECK-SAME-LITERAL`. Returns whether it
  /// did.
  bool reportJoinedSuffixes(StringRef word, StringRef line) {
    auto [first, last] = word.rsplit('-');
    std::optional<CheckLine> read;
    std::string directive = first.str() + ":";
    if (last == "LITERAL" || isCheckSuffix(last))
      read = lines.read(directive);
    if (!read || read->prefix.empty())
      return false;
    SmallVector<std::string> meant = {first.str() + "{LITERAL}"};
    if (last != "LITERAL")
      meant = {first.str(), (read->prefix + "-" + last).str()};
    Diagnostic &diagnostic =
        report(checkDirective, word, line,
               "'" + word + "' is no directive, so it checks nothing" +
                   didYouMean(meant, "'"));
    for (const std::string &each : meant)
      diagnostic.fixes.push_back(
          {"write '" + each + ":'", false, {{rangeOf(word), each}}, 1});
    return true;
  }

  /// Nothing if `rest`, which follows the word, shows the comment to be prose.
  std::optional<Edit> addColon(StringRef rest, StringRef directive) const {
    StringRef after = rest.ltrim(" \t");
    if (after.starts_with(":") || rest.starts_with(";"))
      return Edit{rangeOf(rest.drop_back(after.size() - 1)), ":"};
    bool hasSuffix = !llvm::is_contained(lines.prefixes(), directive);
    // A short prefix, such as `CPU`, may as well start a sentence.
    if (!hasSuffix && !directive.starts_with("CHECK") &&
        after.find_first_of("%@") == StringRef::npos)
      return std::nullopt;
    if ((after.size() < rest.size() && looksLikePattern(after, hasSuffix)) ||
        (after.empty() && directive.ends_with("-EMPTY")))
      return insertAt(rangeOf(rest).begin, ":");
    return std::nullopt;
  }

  void checkPrefixIsUsed(StringRef word, StringRef line) {
    size_t dash = std::min(word.rfind("-COUNT-"), word.rfind('-'));
    StringRef prefix =
        dash < word.size() && isCheckSuffix(word.substr(dash + 1))
            ? word.take_front(dash)
            : word;
    if (findsUnusedPrefixes &&
        (prefix != word || word == "CHECK" || word.starts_with("CHECK-")) &&
        unusedPrefixes.insert(prefix).second)
      report(unusedCheckPrefix, prefix, line,
             "no RUN line gives FileCheck the prefix '" + prefix +
                 "', so its lines check nothing");
  }

  void checkVariables(const FileCheckRun &run) {
    llvm::StringSet<> defined;
    // The latest comes last.
    std::vector<StringRef> names(run.defined.begin(), run.defined.end());
    defined.insert(names.begin(), names.end());
    for (const CheckLine &directive : directives) {
      if (directive.isLiteral ||
          !llvm::is_contained(run.prefixes, directive.prefix))
        continue;
      visitCheckVariables(directive.pattern, [&](StringRef name, bool defines) {
        // Later uses of an undefined name are echoes of the first.
        bool isNew = defined.insert(name).second;
        if (defines)
          names.push_back(name);
        else if (isNew && undefinedUses.insert(name.data()).second)
          reportUndefined(name, directive, names);
      });
    }
  }

  void reportUndefined(StringRef name, const CheckLine &directive,
                       ArrayRef<StringRef> names) {
    NearNames near(name);
    llvm::StringSet<> seen;
    for (StringRef other : llvm::reverse(names))
      if (seen.insert(other).second)
        near.consider(other);
    Diagnostic &diagnostic =
        report(checkVariable, name, directive.line,
               "no directive before this one defines '" + name + "'" +
                   didYouMean(near.best(), "'"));
    for (const std::string &other : near.best())
      diagnostic.fixes.push_back(
          {"write '" + other + "'", false, {{rangeOf(name), other}}, 1});
    Range range = rangeOf(name);
    if (text.take_front(range.begin).ends_with("[["))
      diagnostic.fixes.push_back({.title = "define '" + name.str() + "' here",
                                  .edits = {insertAt(range.end, ":.*")},
                                  .lastResort = true});
  }

  StringRef text;
  CheckLines lines;
  std::vector<CheckLine> directives;
  bool findsUnusedPrefixes = false;
  llvm::StringSet<> unusedPrefixes;
  llvm::DenseSet<const char *> undefinedUses;
  std::vector<Diagnostic> found;
};

} // namespace

extern const RuleFamily checkDirectiveRules = {rules};

std::vector<Diagnostic> checkDirectives(const Outline &outline) {
  // A model with one `ignore` comment need not be read at every edit.
  if (!outline.form().hasRunLines &&
      llvm::none_of(outline.directives(), [](const Segment *segment) {
        return segment->text.contains("CHECK");
      }))
    return {};
  std::string text = outline.text();
  return DirectiveChecker(text).run(outline.form());
}

} // namespace mlird
