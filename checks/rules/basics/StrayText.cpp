// Explains text that does not belong to its op. MLIR takes such text for the
// start of something else, so its own message is misleading.

#include "checks/rules/basics/StrayText.h"

#include "checks/fixes/Ranking.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Prescan.h"
#include "checks/ir/Scope.h"
#include "checks/ops/OpContext.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/basics/Keywords.h"
#include "checks/syntax/Spelling.h"
#include "checks/syntax/StatementStart.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {
namespace {

/// The keywords that the op's parser would take at `offset`.
std::vector<std::string> keywordsAt(const RuleContext &ctx, uint32_t offset) {
  if (ctx.detail() == Detail::Verdict || ctx.text().isGeneric())
    return {};
  std::vector<std::string> keywords = continuationsAt(ctx, offset).tokens;
  llvm::erase_if(keywords, [](StringRef keyword) {
    return keyword.empty() || !llvm::isAlpha(keyword.front()) ||
           keyword == "attributes";
  });
  return keywords;
}

/// MLIR reads `%0q` as `%0` and `q`.
bool reportStrayLetters(RuleContext &ctx, uint32_t at) {
  ArrayRef<Token> tokens = ctx.text().tokens();
  for (auto [name, letters] : llvm::zip(tokens, tokens.drop_front())) {
    Range whole{name.offset, letters.range().end};
    if ((!name.is(TokenKind::Value) && !name.is(TokenKind::Block)) ||
        !letters.is(TokenKind::Word) || letters.offset != name.range().end ||
        !whole.touches({at, at}))
      continue;
    Finding finding = ctx.report(
        syntaxError, whole,
        "'" + name.text + letters.text +
            "' is not a name: one that starts with a digit has only digits");
    finding.fix("write " + name.text, {{letters.range(), ""}});
    finding.fix("add a space", {insertAt(letters.offset, " ")});
    return true;
  }
  return false;
}

/// Reports a region where MLIR expects an attribute dictionary, such as the
/// second block of an `scf.if` that lacks `else`.
bool reportRegionAsDictionary(RuleContext &ctx, uint32_t at) {
  if (!says(ctx.piece().extras->failure, Says::AttributeDictionary))
    return false;
  for (const Segment *segment : ctx.statement().segments()) {
    if (!segment->opens || segment->codeRange().end != at)
      continue;
    Range brace{at - 1, at};
    std::vector<std::string> keywords = keywordsAt(ctx, brace.begin);
    Finding finding = ctx.report(
        syntaxError, brace,
        keywords.empty()
            ? "'" + ctx.text().opName() +
                  "' takes an attribute dictionary here, not a block of ops"
            : "expected '" + llvm::Twine(keywords.front()) +
                  "' before this block; without it, MLIR reads an attribute "
                  "dictionary here");
    for (const std::string &keyword : keywords)
      finding.fix("add '" + keyword + "'",
                  {insertAt(brace.begin, keyword + " ")});
    return true;
  }
  return false;
}

/// The token at which MLIR began a further op, if that follows the statement's
/// own op on its line.
const Token *findLeftover(const OpContext &ctx, uint32_t at) {
  const PieceExtras &extras = *ctx.piece().extras;
  if (extras.failureKind != ParseFailure::UnknownWord &&
      !says(extras.failure, Says::NextOp))
    return nullptr;
  const StatementText &text = ctx.text();
  ArrayRef<Token> tokens = text.arguments();
  const Token *first = llvm::partition_point(
      tokens, [&](const Token &token) { return token.range().end <= at; });
  // MLIR gives these errors after it has read a name, so the leftover text
  // starts at that name.
  if (extras.failureKind != ParseFailure::UnknownWord &&
      !says(extras.failure, Says::NextOpName)) {
    if (first != tokens.begin() && (first[-1].is(',') || first[-1].is(':')))
      --first;
    if (first == tokens.begin() ||
        (!first[-1].is(TokenKind::Value) && !first[-1].is(TokenKind::String)))
      return nullptr;
    --first;
  }
  if (text.opName().empty() || first == tokens.end() || first->startsLine ||
      first[-1].is('='))
    return nullptr;
  // Inside a region that the outline did not cut into statements, the token
  // rightly starts an inner op.
  for (const Token &token : llvm::make_range(tokens.begin(), first))
    if (const Token *closer = text.closerOf(token);
        token.is('{') && (!closer || closer > first))
      return nullptr;
  return first;
}

/// The op that `leftover` follows. Ops without a dialect share a statement.
StringRef opBefore(const OpContext &ctx, const Token &leftover) {
  StringRef name = ctx.text().opName();
  for (const Token &token :
       llvm::make_range(ctx.text().arguments().begin(), &leftover))
    if (token.startsLine && token.is(TokenKind::Word) &&
        isKnownOp(*ctx.mlirContext(),
                  qualifiedName({token.text, false}, *ctx.piece().scope)))
      name = token.text;
  return name;
}

bool reportLeftover(RuleContext &ctx, uint32_t at) {
  const Token *first = findLeftover(ctx, at);
  if (!first)
    return false;
  const StatementText &text = ctx.text();
  std::vector<std::string> keywords;
  if (first->is(TokenKind::Word)) {
    std::vector<std::string> allowed = keywordsAt(ctx, first->offset);
    allowed.emplace_back("attributes");
    NearNames near(first->text);
    for (const std::string &keyword : allowed)
      near.consider(keyword);
    keywords = near.best();
  }
  Finding finding = ctx.report(
      syntaxError, first->range(),
      "unexpected '" + first->text.take_front(40) + "' after the end of '" +
          opBefore(ctx, *first) + "'" + didYouMean(keywords, "'"));
  for (const std::string &keyword : keywords)
    offerRanked(ctx, {.title = "write '" + keyword + "'",
                      .edits = {{first->range(), keyword}},
                      .cost = costOf(1)});
  if (first->is('-') || first->is('>'))
    finding.fix("write '->'", {{first->range(), "->"}});
  // Offer to remove only a single token. Longer text may mean something to a
  // newer MLIR, or follow a keyword that is missing.
  if (first + 1 == text.tokens().end() || first[1].startsLine)
    finding.fix("remove it",
                {{{first[-1].range().end, first->range().end}, ""}});
  return true;
}

/// Whether the statement is `a.b` or `a.b<...>`, in the middle of a line.
bool isLoneWordWithinLine(const OpContext &ctx) {
  if (ctx.statement().head->indent >= 0 || !ctx.statement().bodies.empty())
    return false;
  const StatementText &text = ctx.text();
  ArrayRef<Token> rest = text.arguments();
  return text.resultNames().empty() && !text.isGeneric() &&
         (rest.empty() || (rest.front().is('<') && rest.back().is('>')));
}

} // namespace

bool isLeftoverWord(const OpContext &ctx) {
  const Statement &statement = ctx.statement();
  const Statement *before = statement.previous;
  const Segment *after = statement.head->next;
  // Several ops may share a line on purpose, as in `{ a.b %x  a.yield }`. The
  // first of those does not start the line, or the last does not end it.
  return isLoneWordWithinLine(ctx) && before && before->head->indent >= 0 &&
         before->piece->op() && before->piece->op()->isRegistered() && after &&
         (after->indent >= 0 || after->kind == SegmentKind::End) &&
         !namesTerminator(ctx.text().opName());
}

bool reportLeftoverWord(RuleContext &ctx) {
  // The verdict must not depend on the neighbours, since editing one does not
  // check this statement again.
  if (ctx.detail() == Detail::Verdict) {
    if (isLoneWordWithinLine(ctx))
      ctx.report(syntaxError, {}, "");
    return false;
  }
  if (!isLeftoverWord(ctx))
    return false;
  const Statement &before = *ctx.statement().previous;
  Range word = ctx.statement().head->codeRange();
  ctx.report(syntaxError, word,
             "unexpected '" + ctx.text().opName().take_front(40) +
                 "' after the end of '" + StatementText(before).opName() + "'")
      .fix("remove it",
           {{{before.segments().back()->codeRange().end, word.end}, ""}});
  return true;
}

void checkDanglingColon(RuleContext &ctx) {
  const Statement &statement = ctx.statement();
  const Segment *last =
      statement.rest.empty() ? statement.head : statement.rest.back();
  if (!last->code().ends_with(":") || last->kind == SegmentKind::Label)
    return;
  // The verdict must not depend on the next statement, since editing a
  // neighbour does not check this one again.
  if (ctx.detail() != Detail::Verdict &&
      !(statement.next && statement.next->head->code().starts_with("%")))
    return;
  ArrayRef<Token> tokens = ctx.text().tokens();
  Range colon = tokens.back().range();
  ctx.report(syntaxError, colon,
             "nothing follows this ':', so MLIR takes the result of the next "
             "op for an operand of this one")
      .fix("remove it", {{{tokens.end()[-2].range().end, colon.end}, ""}});
}

bool reportStrayText(RuleContext &ctx, uint32_t at) {
  return reportStrayLetters(ctx, at) || reportRegionAsDictionary(ctx, at) ||
         reportLeftover(ctx, at);
}

} // namespace mlird
