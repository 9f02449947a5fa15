#include "checks/report/CommentFixes.h"

#include "checks/report/Expectations.h"
#include "checks/report/MlirOptReport.h"
#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {
namespace {

/// The comments to add, without their slashes, keyed by the line above which
/// they go.
using Comments = std::map<uint32_t, std::vector<std::string>>;

/// The range of a line without any byte order mark, which must stay first.
Range editableLine(const Outline &outline, uint32_t line) {
  Range range = outline.rangeOfLine(line);
  if (line == 0 && outline.firstSegment().text.starts_with(byteOrderMark))
    range.begin += byteOrderMark.size();
  return range;
}

/// The file's own line break, judged at `line`.
std::string lineBreakNear(const Outline &outline, Range line) {
  uint32_t end = line.end < outline.size() ? line.end : outline.lineAt(0).end;
  std::string text = outline.text({end, std::min(end + 2, outline.size())});
  if (text == "\r\n")
    return text;
  return text.starts_with('\r') ? "\r" : "\n";
}

/// What follows the `@` of an `expected-` comment. Empty for any other.
StringRef designatorOf(StringRef comment) {
  StringRef rest =
      comment.split("expected-").second.drop_while([](char character) {
        return llvm::isAlpha(character) || character == '-' || character == ' ';
      });
  return rest.consume_front("@") ? rest : StringRef();
}

/// Where a comment on `line` goes: above the `expected-` comments that lead up
/// to it, since any other comment would end their `@below`.
uint32_t lineForComment(const Outline &outline, uint32_t line) {
  for (; line > 0; --line) {
    std::string above = outline.text(editableLine(outline, line - 1));
    StringRef designator = designatorOf(above);
    if (!StringRef(above).ltrim().starts_with("//") ||
        (!designator.starts_with("+") && !designator.starts_with("below")))
      break;
  }
  return line;
}

Fix addComments(const Outline &outline, std::string title,
                const Comments &added) {
  Fix fix{std::move(title), /*safe=*/true, {}};
  for (const auto &[number, comments] : added) {
    Range line = editableLine(outline, number);
    std::string indent = outline.text(line);
    indent.resize(std::min(indent.find_first_not_of(" \t"), indent.size()));
    std::string text;
    for (const std::string &comment : comments)
      text +=
          (llvm::Twine(indent) + "// " + comment + lineBreakNear(outline, line))
              .str();
    fix.edits.push_back({{line.begin, line.begin}, std::move(text)});
  }
  for (const Segment *segment : outline.directives())
    visitComments(segment->text, segment->offset(), [&](const Token &comment) {
      if (auto expectation = readExpectation(outline, comment))
        if (auto edit = retarget(outline, *expectation, fix.edits))
          fix.edits.push_back(std::move(*edit));
    });
  normalizeEdits(fix.edits);
  return fix;
}

/// Null for a diagnostic on a comment or a byte order mark.
const Statement *statementOf(const Outline &outline,
                             const Diagnostic &diagnostic) {
  const Statement *statement = outline.statementAt(diagnostic.statement.begin);
  return statement && statement->offset() == diagnostic.statement.begin
             ? statement
             : nullptr;
}

} // namespace

std::optional<Fix> ignoreOnStatement(const Outline &outline,
                                     const Diagnostic &diagnostic) {
  if (!statementOf(outline, diagnostic))
    return std::nullopt;
  uint32_t line = outline.lineOf(diagnostic.statement.begin);
  return addComments(outline,
                     "Ignore " + diagnostic.rule + " on this statement",
                     {{lineForComment(outline, line),
                       {"mlird: ignore[" + diagnostic.rule + "]"}}});
}

Fix ignoreInFile(const Outline &outline, const Diagnostic &diagnostic) {
  return addComments(outline, "Ignore " + diagnostic.rule + " in this file",
                     {{0, {"mlird: ignore-file[" + diagnostic.rule + "]"}}});
}

std::optional<Fix> expectError(const Outline &outline,
                               const Diagnostic &diagnostic) {
  const Statement *statement = statementOf(outline, diagnostic);
  if (!statement)
    return std::nullopt;
  MlirOptReport stock = predictMlirOptReport(outline, *statement, diagnostic);

  Comments added;
  auto expect = [&](StringRef kind, uint32_t offset, StringRef words) {
    uint32_t line = outline.lineOf(offset);
    uint32_t place = lineForComment(outline, line);
    std::vector<std::string> &comments = added[place];
    // `@below` passes over a line that has an `expected-` comment of its own.
    std::string aim = "below";
    if (StringRef(outline.text(editableLine(outline, line)))
            .contains("expected-"))
      aim = "+" + std::to_string(line - place + comments.size() + 1);
    words = words.take_front(words.find_first_of("\r\n"));
    comments.insert(
        comments.begin(),
        ("expected-" + kind + " @" + aim + " {{" + words + "}}").str());
  };
  if (stock.note)
    expect("note", *stock.note, "");
  expect("error", stock.offset, stock.words);
  return addComments(outline, "Add an expected-error comment", added);
}

} // namespace mlird
