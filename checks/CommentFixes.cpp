#include "checks/CommentFixes.h"

#include "checks/ir/Piece.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementText.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {
namespace {

/// Comments without their slashes, by the line above which they go.
using Comments = std::map<uint32_t, std::vector<std::string>>;

uint32_t lineOf(const Outline &outline, uint32_t offset) {
  return outline.positionOf(offset, ColumnUnit::Byte).line;
}

/// Without a byte order mark, before which nothing may go.
Range rangeOfLine(const Outline &outline, uint32_t line) {
  Range range = outline.lineAt(outline.offsetOf({line, 0}, ColumnUnit::Byte));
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
    std::string above = outline.text(rangeOfLine(outline, line - 1));
    StringRef designator = designatorOf(above);
    if (!StringRef(above).ltrim().starts_with("//") ||
        (!designator.starts_with("+") && !designator.starts_with("below")))
      break;
  }
  return line;
}

/// Lengthens an `@+2` or `@-2` that reaches across the `added` comments.
std::optional<Edit> keepAim(const Outline &outline, const Token &comment,
                            const Comments &added) {
  StringRef designator = designatorOf(comment.text);
  bool upward = designator.consume_front("-");
  if (!upward && !designator.consume_front("+"))
    return std::nullopt;
  StringRef digits = designator.take_while(llvm::isDigit);
  uint32_t distance = 0;
  if (digits.getAsInteger(10, distance))
    return std::nullopt;
  int64_t first =
      int64_t{lineOf(outline, comment.offset)} - (upward ? distance : 0);
  size_t growth = 0;
  for (const auto &[line, comments] : added)
    if (first < line && line <= first + distance)
      growth += comments.size();
  if (growth == 0)
    return std::nullopt;
  auto begin = static_cast<uint32_t>(comment.offset +
                                     (digits.data() - comment.text.data()));
  return Edit{{begin, begin + static_cast<uint32_t>(digits.size())},
              std::to_string(distance + growth)};
}

Fix addComments(const Outline &outline, std::string title,
                const Comments &added) {
  Fix fix{std::move(title), /*safe=*/true, {}};
  for (const auto &[number, comments] : added) {
    Range line = rangeOfLine(outline, number);
    std::string indent = outline.text(line);
    indent.resize(std::min(indent.find_first_not_of(" \t"), indent.size()));
    std::string text;
    for (const std::string &comment : comments)
      text +=
          (llvm::Twine(indent) + "// " + comment + lineBreakNear(outline, line))
              .str();
    fix.edits.push_back({{line.begin, line.begin}, std::move(text)});
  }
  for (const Segment *segment : outline.directives()) {
    Lexer lexer(segment->text, segment->offset());
    for (Token token = lexer.nextWithComments(); !token.is(TokenKind::End);
         token = lexer.nextWithComments())
      if (token.is(TokenKind::Comment))
        if (std::optional<Edit> edit = keepAim(outline, token, added))
          fix.edits.push_back(std::move(*edit));
  }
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

/// What `mlir-opt` reports for a fault.
struct Verdict {
  uint32_t offset = 0;
  /// Empty unless it is surely MLIR's own.
  std::string words;
  /// Where it puts a note, which a test must expect as well.
  std::optional<uint32_t> note;
};

/// The `verifier` rule passes on what an op said, with an operand's name added.
std::string verifierWords(StringRef message) {
  if (!message.starts_with("'") || !message.contains("' op ") ||
      message.ends_with("has a block without a terminator"))
    return {};
  auto [start, name] = message.split(" (%");
  return (start + name.split(')').second).str();
}

Verdict parserVerdict(const Outline &outline, const Statement &statement,
                      const Diagnostic &diagnostic) {
  const PieceExtras *extras = statement.piece->extras.get();
  if (!extras || !extras->failureAt ||
      !StringRef(extras->failure).contains(diagnostic.message))
    return {diagnostic.range.begin};
  uint32_t at = statement.rangeOf({extras->failureAt, 0}).begin;
  const Segment &segment = outline.segmentAt(diagnostic.range.begin);
  if (at < segment.codeRange().end)
    return {at, diagnostic.message};
  // In the whole file, the parser would have read on, and might want more.
  if (diagnostic.message.starts_with("expected") || !segment.next ||
      !segment.next->statement)
    return {diagnostic.range.begin};
  return {segment.next->codeRange().begin, diagnostic.message};
}

Verdict predictVerdict(const Outline &outline, const Statement &statement,
                       const Diagnostic &diagnostic) {
  StringRef rule = diagnostic.rule;
  uint32_t marked = diagnostic.range.begin;
  if (rule == "syntax")
    return parserVerdict(outline, statement, diagnostic);
  if (llvm::is_contained({"undefined-value", "undefined-block",
                          "undefined-alias", "unknown-op"},
                         rule))
    return {marked};
  uint32_t opName = StatementText(statement).opNameRange().begin;
  if (rule == "verifier")
    return {opName, verifierWords(diagnostic.message)};
  if (diagnostic.related.empty())
    return {opName};
  uint32_t other = diagnostic.related.front().range.begin;
  if (rule == "dominance")
    return {opName, {}, other};
  // Blocks and aliases get no note.
  if (rule == "redefinition" &&
      StringRef("^#!").contains(outline.text({marked, marked + 1})))
    return {marked};
  // The parser blames the later of two mentions that disagree.
  if (rule == "type-mismatch" || rule == "redefinition")
    return {std::max(marked, other), {}, std::min(marked, other)};
  return {opName};
}

} // namespace

std::optional<Fix> ignoreOnStatement(const Outline &outline,
                                     const Diagnostic &diagnostic) {
  if (!statementOf(outline, diagnostic))
    return std::nullopt;
  uint32_t line = lineOf(outline, diagnostic.statement.begin);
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
  Verdict verdict = predictVerdict(outline, *statement, diagnostic);
  // StableHLO, CHLO and mhlo are read by mlird's own code.
  if (statement->head->code().contains("hlo"))
    verdict.words.clear();

  Comments added;
  auto expect = [&](StringRef kind, uint32_t offset, StringRef words) {
    uint32_t line = lineOf(outline, offset);
    uint32_t place = lineForComment(outline, line);
    std::vector<std::string> &comments = added[place];
    // `@below` passes over a line that has an `expected-` comment of its own.
    std::string aim = "below";
    if (StringRef(outline.text(rangeOfLine(outline, line)))
            .contains("expected-"))
      aim = "+" + std::to_string(line - place + comments.size() + 1);
    words = words.take_front(words.find_first_of("\r\n"));
    comments.insert(
        comments.begin(),
        ("expected-" + kind + " @" + aim + " {{" + words + "}}").str());
  };
  if (verdict.note)
    expect("note", *verdict.note, "");
  expect("error", verdict.offset, verdict.words);
  return addComments(outline, "Add an expected-error comment", added);
}

} // namespace mlird
