#include "checks/report/Expectations.h"

#include "checks/syntax/CodeLines.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {
namespace {

/// The line that a comment at `offset` points at. `rest` follows its kind.
std::optional<Range> designatedLine(const Outline &outline, uint32_t offset,
                                    StringRef rest, StringRef &digits) {
  rest.consume_front("-re");
  rest = rest.ltrim();
  if (rest.starts_with("{{"))
    return outline.lineAt(offset);
  if (!rest.consume_front("@"))
    return std::nullopt;
  // An error of unknown location is about the statement that follows.
  if (rest.starts_with("below") || rest.starts_with("unknown"))
    return nextCode(outline, offset, /*downward=*/true);
  if (rest.starts_with("above"))
    return nextCode(outline, offset, /*downward=*/false);
  bool upward = rest.consume_front("-");
  if (!upward && !rest.consume_front("+"))
    return std::nullopt;
  digits = rest.take_while(llvm::isDigit);
  uint32_t distance = 0;
  if (digits.getAsInteger(10, distance))
    return std::nullopt;
  int64_t line = outline.lineOf(offset);
  line += upward ? -int64_t{distance} : int64_t{distance};
  if (line < 0 || line >= lineCount(outline))
    return std::nullopt;
  return outline.rangeOfLine(static_cast<uint32_t>(line));
}

int64_t linesAddedBy(const Outline &outline, const Edit &edit) {
  return int64_t{countLineBreaks(edit.text)} -
         (outline.lineOf(edit.range.end) - outline.lineOf(edit.range.begin));
}

/// How many lines `edits` add within `span`. An insertion goes before the text
/// at its offset, so it counts at the end of the span but not at the start.
int64_t linesAddedIn(const Outline &outline, Range span, ArrayRef<Edit> edits) {
  int64_t count = 0;
  for (const Edit &edit : edits)
    if (span.begin < edit.range.end && edit.range.end <= span.end)
      count += linesAddedBy(outline, edit);
  return count;
}

} // namespace

Range spanOf(const Expectation &expectation) {
  auto [first, last] =
      std::minmax(expectation.comment.begin, expectation.target);
  return {first, last};
}

std::optional<Expectation> readExpectation(const Outline &outline,
                                           const Token &comment) {
  for (StringRef kind : {"expected-error", "expected-warning", "expected-note",
                         "expected-remark"}) {
    StringRef digits = comment.text.take_front(0);
    std::optional<Range> line = designatedLine(
        outline, comment.offset, comment.text.split(kind).second, digits);
    if (!line)
      continue;
    std::string text = outline.text(*line);
    auto indent =
        static_cast<uint32_t>(text.size() - StringRef(text).ltrim().size());
    auto begin = static_cast<uint32_t>(comment.offset +
                                       (digits.data() - comment.text.data()));
    return Expectation{comment.range(),
                       kind == "expected-error",
                       *line,
                       line->begin + indent,
                       {begin, begin + static_cast<uint32_t>(digits.size())}};
  }
  return std::nullopt;
}

std::optional<Edit> retarget(const Outline &outline,
                             const Expectation &expectation,
                             ArrayRef<Edit> edits) {
  Range span = spanOf(expectation);
  int64_t growth = linesAddedIn(outline, span, edits);
  if (growth == 0 || expectation.digits.size() == 0)
    return std::nullopt;
  uint32_t distance = outline.lineOf(span.end) - outline.lineOf(span.begin);
  return Edit{expectation.digits, std::to_string(distance + growth)};
}

bool losesTarget(const Outline &outline, const Expectation &expectation,
                 ArrayRef<Edit> edits) {
  for (const Edit &edit : edits)
    if (edit.range.contains(expectation.comment.begin) ||
        (edit.range.contains(expectation.target) &&
         (edit.text.empty() || linesAddedBy(outline, edit) != 0)))
      return true;
  return expectation.digits.size() == 0 &&
         linesAddedIn(outline, spanOf(expectation), edits) != 0;
}

} // namespace mlird
