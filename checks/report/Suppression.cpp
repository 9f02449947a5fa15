#include "checks/report/Suppression.h"

#include "checks/rules/RuleFamily.h"
#include "checks/rules/UnknownName.h"
#include "checks/rules/basics/BasicRules.h"
#include "checks/rules/basics/Compiler.h"
#include "checks/syntax/CodeLines.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {
namespace {

void sortAndJoin(std::vector<Range> &ranges) {
  llvm::sort(ranges);
  std::vector<Range> joined;
  for (Range range : ranges) {
    if (!joined.empty() && range.begin <= joined.back().end)
      joined.back().end = std::max(joined.back().end, range.end);
    else
      joined.push_back(range);
  }
  ranges = std::move(joined);
}

/// The first of the sorted, disjoint `ranges` that ends after `offset`.
const Range *firstEndingAfter(ArrayRef<Range> ranges, uint32_t offset) {
  const Range *found = llvm::partition_point(
      ranges, [&](Range range) { return range.end <= offset; });
  return found == ranges.end() ? nullptr : found;
}

uint32_t startOf(const Body &part) {
  return part.start ? part.start->codeRange().end : 0;
}

/// Whether a comment that has `word` between `before` and `after` was meant as
/// an `ignore`, and is not prose that names mlird.
bool meansIgnore(StringRef before, StringRef word, StringRef after) {
  after = after.trim();
  return before.rtrim().ends_with("//") &&
         (after.starts_with("[") || word.equals_insensitive("ignore") ||
          word.starts_with_insensitive("ignore-") ||
          (after.empty() && typoDistance(word, "ignore", 2) <= 2));
}

} // namespace

Suppressions::Suppressions(const Outline &outline) {
  for (const Segment *segment : outline.directives())
    visitComments(segment->text, segment->offset(), [&](const Token &comment) {
      readIgnore(outline, comment);
      noteExpectation(outline, comment);
    });
  std::ranges::sort(expectations, {}, spanOf);
  uint32_t furthest = 0;
  for (const Expectation &expectation : expectations) {
    furthest = std::max(furthest, spanOf(expectation).end);
    furthestEnds.push_back(furthest);
  }
  sortAndJoin(expectedLines);
  sortAndJoin(frozen);
  std::ranges::sort(faults, {},
                    [](const Diagnostic &fault) { return fault.range.begin; });
}

void Suppressions::reportMistake(const Token &comment, StringRef words,
                                 std::string message) {

  auto begin = static_cast<uint32_t>(comment.offset +
                                     (words.data() - comment.text.data()));
  faults.push_back(diagnosticOf(
      invalidIgnore, {begin, begin + static_cast<uint32_t>(words.size())},
      std::move(message)));
  faults.back().statement = comment.range();
}

void Suppressions::readIgnore(const Outline &outline, const Token &comment) {
  auto [before, text] = comment.text.split("mlird:");
  text = text.trim();
  StringRef word = text.take_while([](char character) {
    return llvm::isAlpha(character) || character == '-' || character == '_';
  });
  StringRef list = text.drop_front(word.size());
  bool wholeFile = word == "ignore-file";
  if ((!wholeFile && word != "ignore") || !list.starts_with("[") ||
      !list.contains(']') || list.drop_front().ltrim().starts_with("]")) {
    if (meansIgnore(before, word, list))
      reportMistake(
          comment, text,
          std::string("this comment silences nothing; write 'mlird: ") +
              (word.contains_insensitive("file") ? "ignore-file" : "ignore") +
              "[RULE]', with no space before the '['");
    return;
  }
  std::optional<Range> line = outline.lineAt(comment.offset);
  if (!wholeFile && !hasCode(outline, *line))
    line = nextCode(outline, comment.offset, /*downward=*/true);
  for (StringRef name : llvm::split(list.drop_front().split(']').first, ',')) {
    name = name.trim();
    if (!name.empty() && !findRule(name))
      reportMistake(comment, name, unknownRule(name));
    else if (wholeFile)
      ignoredInFile.emplace(name);
    else if (line)
      forCodeOn(outline, *line, [&](const Segment &segment) {
        ignored.emplace(segment.statement->offset(), name);
      });
  }
}

void Suppressions::noteExpectation(const Outline &outline,
                                   const Token &comment) {
  std::optional<Expectation> expectation = readExpectation(outline, comment);
  if (!expectation)
    return;
  expectations.push_back(*expectation);
  if (!expectation->isError)
    return;
  if (outline.form().verifiesDiagnostics) {
    const Body *part = outline.parts()[partAt(outline, comment.offset)];
    Range &first =
        firstExpectedErrors.try_emplace(startOf(*part), comment.range())
            .first->second;
    first = std::min(first, comment.range());
  }
  Range line = expectation->line;
  expectedLines.push_back({line.begin, line.end + 1});
  StringRef message = comment.text.split("{{").second.rsplit("}}").first;
  forCodeOn(outline, line, [&](const Segment &segment) {
    const Segment &before = segment.previous ? *segment.previous : segment;
    if (!message.empty())
      expectedMessages.emplace_back(
          Range{before.offset(), segment.statement->range().end}, message);
    if (expected.insert(segment.statement->offset()).second)
      for (const Segment *own : segment.statement->segments())
        frozen.push_back(own->codeRange());
  });
}

bool Suppressions::isOnExpectedLine(Range range) const {
  const Range *line = firstEndingAfter(expectedLines, range.begin);
  return line && line->contains(range.begin);
}

/// Tests put the comment where MLIR reports the fault, which is not always
/// where mlird does.
bool Suppressions::isExpectedElsewhere(const Diagnostic &diagnostic) const {
  if (diagnostic.rejectedStatement)
    return expected.contains(*diagnostic.rejectedStatement);
  // MLIR may report these at either the use or the definition.
  if (diagnostic.isOf(typeMismatch) || diagnostic.isOf(dominance))
    return llvm::any_of(diagnostic.related, [&](const Note &note) {
      return isOnExpectedLine(note.range);
    });
  // MLIR's parser may blame the token after a statement, and stops before it
  // meets a bad type again in a function's body.
  return diagnostic.isOf(syntaxError) &&
         llvm::any_of(expectedMessages, [&](const auto &expectation) {
           return expectation.first.contains(diagnostic.range.begin) &&
                  StringRef(diagnostic.message).contains(expectation.second);
         });
}

bool Suppressions::ignores(const Diagnostic &diagnostic) const {
  auto isIgnored = [&](uint32_t statement, const std::string &rule) {
    return ignoredInFile.contains(rule) ||
           (!ignored.empty() && ignored.contains({statement, rule}));
  };
  return isIgnored(diagnostic.statement.begin, diagnostic.rule) ||
         (diagnostic.rejectedStatement &&
          isIgnored(*diagnostic.rejectedStatement, verifier.name.str()));
}

bool Suppressions::silences(const Diagnostic &diagnostic) const {
  if (ignores(diagnostic))
    return true;
  if (diagnostic.severity != Severity::Error || diagnostic.isOf(compilerCrash))
    return false;
  // The compiler says of the comment itself that its error did not come.
  if (diagnostic.isOf(compilerError) &&
      llvm::any_of(expectations, [&](const Expectation &expectation) {
        return expectation.comment == diagnostic.statement;
      }))
    return false;
  return expected.contains(diagnostic.statement.begin) ||
         isOnExpectedLine(diagnostic.range) || isExpectedElsewhere(diagnostic);
}

std::optional<Range> Suppressions::expectedErrorIn(const Body &part) const {
  auto found = firstExpectedErrors.find(startOf(part));
  if (found == firstExpectedErrors.end())
    return std::nullopt;
  return found->second;
}

bool Suppressions::protects(const Fix &fix) const {
  return llvm::any_of(fix.edits, [&](const Edit &edit) {
    // Lines inserted just before the statement would separate it from its
    // comment.
    const Range *code = firstEndingAfter(
        frozen, edit.range.begin == 0 ? 0 : edit.range.begin - 1);
    return code && code->touches(edit.range);
  });
}

std::set<size_t> Suppressions::expectationsNear(ArrayRef<Edit> edits) const {
  std::set<size_t> near;
  for (const Edit &edit : edits)
    for (size_t index = llvm::lower_bound(furthestEnds, edit.range.begin) -
                        furthestEnds.begin();
         index < expectations.size() &&
         spanOf(expectations[index]).begin <= edit.range.end;
         ++index)
      if (spanOf(expectations[index]).touches(edit.range))
        near.insert(index);
  return near;
}

bool Suppressions::retargetExpectations(const Outline &outline,
                                        Fix &fix) const {
  std::vector<Edit> numbers;
  for (size_t index : expectationsNear(fix.edits)) {
    const Expectation &expectation = expectations[index];
    if (losesTarget(outline, expectation, fix.edits))
      return false;
    if (std::optional<Edit> edit = retarget(outline, expectation, fix.edits))
      numbers.push_back(std::move(*edit));
  }
  llvm::append_range(fix.edits, numbers);
  return normalizeEdits(fix.edits);
}

} // namespace mlird
