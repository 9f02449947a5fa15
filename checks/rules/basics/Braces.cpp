// A region's brace is missing or has no partner, as the indentation shows.

#include "checks/fixes/Removal.h"
#include "checks/ir/Part.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/basics/Basics.h"
#include "checks/syntax/Outline.h"

namespace mlird {
namespace {

Range lastCharacter(const Segment &segment) {
  return {segment.codeRange().end - 1, segment.codeRange().end};
}

/// The blank line after `offset`, if there is one. It may be where a line was
/// deleted.
std::optional<Range> blankLineAfter(const Outline &outline, uint32_t offset) {
  Position next{outline.positionOf(offset, ColumnUnit::Byte).line + 1, 0};
  Range line = outline.lineAt(outline.offsetOf(next, ColumnUnit::Byte));
  if (line.begin <= offset || line.end == outline.size() ||
      !StringRef(outline.text(line)).trim().empty())
    return std::nullopt;
  return line;
}

void reportMissingCloser(RuleContext &ctx, const Body &last) {
  // A half-typed last statement may have swallowed the `}`, and has its own
  // error.
  if (last.last && last.last->piece->reading == Reading::Broken)
    return;
  const Outline &outline = ctx.part().outline();
  uint32_t end = ctx.statement().range().end;
  Range place = blankLineAfter(outline, end)
                    .value_or(StatementText(*outline.statementAt(end - 1))
                                  .tokenAt(end - 1)
                                  ->range());
  const Segment *opener = last.region->start;
  Finding finding = ctx.report(syntaxError, place,
                               "expected '}' to close the region of '" +
                                   ctx.text().opName() + "'");
  finding.note(lastCharacter(*opener), "the region starts here");
  finding.fix("add '}'", {insertAt(outline.lineAt(end).end,
                                   ctx.text().lineBreakAndIndent() + "}")});
}

void reportMissingOpener(RuleContext &ctx, const Body &body) {
  const Statement &statement = ctx.statement();
  if (body.start) {
    ctx.report(syntaxError, lastCharacter(*body.start),
               "expected '{' to open the region that follows")
        .fix("add '{'", {insertAt(body.start->codeRange().end, " {")});
    return;
  }
  // The `{` was probably lost with the broken statement before this one. The
  // verdict must not depend on that, since editing a neighbour does not check
  // this statement again.
  if (ctx.detail() != Detail::Verdict && statement.previous &&
      statement.previous->piece->reading == Reading::Broken)
    return;
  Range brace{statement.offset(), statement.offset() + 1};
  // The region's first statement or label.
  const Segment *first = body.first ? body.first->head : nullptr;
  if (!first && !statement.rest.empty() &&
      statement.rest.front()->offset() < brace.begin)
    first = statement.rest.front();
  if (!first) {
    // Of two equal lines, MLIR's tools point at the first.
    const Segment *before = statement.head->previous;
    bool isRepeat = before && before->kind == SegmentKind::Tail &&
                    before->indent == statement.head->indent &&
                    before->code() == statement.head->code();
    Edit removal = statement.head->code() == "}" ? removeStatement(statement)
                                                 : Edit{brace, ""};
    ctx.report(syntaxError, isRepeat ? before->codeRange() : brace,
               isRepeat ? "this '}' is written twice"
                        : "this '}' closes nothing")
        .fix("remove it", {removal});
    return;
  }
  const Outline &outline = ctx.part().outline();
  uint32_t start = outline.lineAt(first->codeRange().begin).begin;
  Range before = outline.lineAt(start - std::min(start, 1U));
  bool isBlank = StringRef(outline.text(before)).trim().empty();
  ctx.report(syntaxError, isBlank ? before : first->codeRange(),
             "the line that opens this region with '{' is missing")
      .note(brace, "the region ends here");
}

/// Reports a `}` in the middle of a line, which is probably that of a
/// dictionary that has lost its `{`.
void reportStrayCloser(RuleContext &ctx, const Segment &tail) {
  const StatementText &text = ctx.text();
  Range brace{tail.codeRange().begin, tail.codeRange().begin + 1};
  Finding finding = ctx.report(syntaxError, brace, "this '}' closes nothing");
  ArrayRef<Token> before = text.tokensIn(tail.previous->codeRange());
  // Offer a `{` wherever a dictionary could start: at `name =` or a lone name
  // that does not follow a comma.
  for (size_t i = before.size() - 1; i > 0 && !before[i].is('}'); --i)
    if ((before[i].is(TokenKind::Word) || before[i].is(TokenKind::String)) &&
        !llvm::is_contained<StringRef>({",", ":", "="}, before[i - 1].text) &&
        (i + 1 == before.size() || before[i + 1].is('=')))
      finding.fix("add '{' before " + before[i].text,
                  {insertAt(before[i].offset, "{")});
  finding.fix("remove it", {{brace, ""}});
}

} // namespace

const Segment *findStrayCloser(const Statement &statement) {
  // An unknown op name suggests that the line was cut short, `{` included.
  if (const PieceExtras *extras = statement.piece->extras.get();
      extras && extras->failureKind == ParseFailure::UnknownOp)
    return nullptr;
  for (const Body *body : statement.bodies)
    if (const Segment *next = body->start ? body->start->next : nullptr;
        body->lacksOpener && next && next->kind == SegmentKind::Tail &&
        next->indent < 0)
      return next;
  return nullptr;
}

void checkBraces(RuleContext &ctx) {
  ArrayRef<Body *> bodies = ctx.statement().bodies;
  if (bodies.empty())
    return;
  if (const Segment *stray = findStrayCloser(ctx.statement()))
    return reportStrayCloser(ctx, *stray);
  // If the statement has a syntax error, that also explains the missing `{`.
  bool textIsWhole = ctx.piece().reading != Reading::Broken;
  for (const Body *body : bodies)
    if (body->lacksOpener && (textIsWhole || !body->start))
      return reportMissingOpener(ctx, *body);
  if (bodies.back()->region->lacksCloser)
    reportMissingCloser(ctx, *bodies.back());
}

} // namespace mlird
