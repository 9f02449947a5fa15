// Explains why a statement was not parsed.

#include "checks/dialects/OpTables.h"
#include "checks/fixes/AttributeForms.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ir/Part.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/basics/Keywords.h"
#include "checks/rules/control/Miscounts.h"
#include "checks/rules/outdated/RemovedOps.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/StringExtras.h"

#include <array>

namespace mlird {

constexpr Rule syntaxError = {
    "syntax", Severity::Error, "MLIR's parser cannot read the statement",
    R"(The message is MLIR's own, unless a bracket or a brace has no partner. The
rest of the file is still checked: the statement's results take the types that
their uses give them.

```mlir
%y = tosa.abs %x (tensor<2xf32>) -> tensor<2xf32>  // expected ':'
```

Where braces do not pair up, the indentation shows which one is missing. The
fixes put in the missing punctuation or keyword, correct a misspelt keyword or
enum value, and give a list of values its types.)"};

namespace {

constexpr Rule nestingLimit = {
    "nesting-limit", Severity::Error,
    "Brackets or regions nest over 1,000 deep",
    R"(MLIR's parser and verifier use the stack for each level, and crash when it
runs out. mlird does not read such a statement.)"};

constexpr Rule byteOrderMarkRule = {
    "byte-order-mark", Severity::Warning,
    "The file starts with a byte order mark",
    R"(Some editors put the bytes EF BB BF at the start of a UTF-8 file. mlird
skips them, but `mlir-opt` and MLIR's other tools stop there with "unexpected
character". The safe fix removes them.)"};

constexpr std::array rules = {&syntaxError, &nestingLimit, &byteOrderMarkRule};

constexpr StringLiteral openers = "([{<";
constexpr StringLiteral closers = ")]}>";

/// The brackets that are still open after `tokens`.
SmallVector<const Token *> unclosedBrackets(ArrayRef<Token> tokens) {
  SmallVector<const Token *> open;
  for (const Token &token : tokens) {
    if (!token.is(TokenKind::Mark) || token.text.size() != 1)
      continue;
    size_t closer = closers.find(token.text[0]);
    if (openers.contains(token.text[0]))
      open.push_back(&token);
    else if (closer != StringRef::npos && !open.empty() &&
             open.back()->is(openers[closer]))
      open.pop_back();
  }
  return open;
}

/// What "expected ',' or ')'" asks for.
SmallVector<StringRef> expectedTexts(StringRef message) {
  SmallVector<StringRef> texts;
  for (StringRef rest = textAfter(message, Says::Expected).value_or("");
       rest.contains('\'');) {
    auto [quoted, after] = rest.split('\'').second.split('\'');
    if (!quoted.empty() && !quoted.contains(' '))
      texts.push_back(quoted);
    rest = after;
  }
  return texts;
}

void proposeRepairs(Finding &finding, StringRef message, const Token *before,
                    const Token *found, uint32_t at) {
  for (StringRef wanted : expectedTexts(message)) {
    bool isWord = llvm::isAlpha(wanted.front()) && wanted != "x";
    // In `#dialect.name`, MLIR points at the name.
    if (isWord && found && (found->is(TokenKind::Word) || at > found->offset)) {
      StringRef word = found->is(TokenKind::Word)
                           ? found->text
                           : found->text.substr(at - found->offset);
      uint32_t end = found->range().end;
      finding.fix(
          "write '" + wanted + "'",
          {{{end - static_cast<uint32_t>(word.size()), end}, wanted.str()}});
      if (typoDistance(word, wanted, 1) == 1)
        continue;
    }
    bool spaced = isWord || wanted == ":" || wanted == "=" || wanted == "->";
    bool hugs = wanted == "x" || openers.contains(wanted) || !before;
    finding.fix(
        "add '" + wanted + "'",
        {hugs ? insertAt(found ? std::max(at, found->offset) : at, wanted)
              : insertAt(before->range().end, (spaced ? " " : "") + wanted)});
  }
  // MLIR takes a list that lacks a comma, or a header that lacks an arrow, to
  // end there.
  if (before && found && !llvm::is_contained(expectedTexts(message), ",") &&
      llvm::any_of(expectedTexts(message),
                   [](StringRef wanted) { return closers.contains(wanted); }))
    finding.fix("add ','", {insertAt(before->range().end, ",")});
  if (found && (found->is('-') || found->is('>')))
    finding.fix("write '->'", {{found->range(), "->"}});
}

/// Reports `word`, which stands where MLIR expects an op's name.
void reportUnknownWord(RuleContext &ctx, StringRef word, const Token *found,
                       uint32_t at) {
  ArrayRef<Token> tokens = ctx.text().tokens();
  if (found + 1 >= tokens.end() || !found->is(word) || !found[1].is('='))
    return reportUnknownOp(ctx, word, at);
  ctx.report(syntaxError, found->range(),
             "the name of a result starts with '%'")
      .fix("add '%'", {insertAt(found->offset, "%")});
}

/// Some parsers fail only after they have passed the attribute or word that
/// their message names. Reports at that text instead, and returns whether it
/// did.
bool reportNamedCulprit(RuleContext &ctx, StringRef message,
                        ArrayRef<Token> passed) {
  StringRef name = quotedAfter(message, Says::Attribute);
  if (std::optional<AttributeText> attribute = ctx.text().attribute(name)) {
    Finding finding = ctx.report(syntaxError, ctx.attributeRange(name), message)
                          .quotesMlir(message);
    proposeAttributeForm(finding, ctx, *attribute, message);
    return true;
  }
  if (!says(message, Says::BadToken))
    return false;
  StringRef last = message.rsplit(' ').second.trim("()'\"");
  for (const Token &token : llvm::reverse(passed))
    if (last.size() >= 3 && token.text.trim('"') == last) {
      Finding finding =
          ctx.report(syntaxError, token.range(), message).quotesMlir(message);
      proposeTosaModes(finding, ctx, token.range());
      return true;
    }
  return false;
}

/// Frameworks write -1 for a size that is not known.
bool reportMinusOneSize(RuleContext &ctx, uint32_t at) {
  const StatementText &text = ctx.text();
  std::vector<Edit> edits;
  for (Range type : text.types()) {
    ArrayRef<Token> tokens = text.tokensIn(type);
    for (size_t i = 2; i + 2 < tokens.size(); ++i)
      if (tokens[i].is('-') && tokens[i + 1].is("1") &&
          tokens[i + 2].text.starts_with("x"))
        edits.push_back({{tokens[i].offset, tokens[i + 2].offset}, "?"});
  }
  if (edits.empty() || !edits.front().range.touches({at, at}))
    return false;
  Range first = edits.front().range;
  ctx.report(syntaxError, first,
             "a size that is not known is written '?', not -1")
      .fix("write '?'", std::move(edits));
  return true;
}

void reportFailure(RuleContext &ctx) {
  const PieceExtras &extras = *ctx.piece().extras;
  StringRef message = extras.failure;
  if (extras.failureKind == ParseFailure::UndefinedAlias)
    return reportUndefinedAlias(ctx, extras.lackedName);
  if (says(message, Says::CustomOp))
    message = message.split("' ").second;
  // For a type that is no integer, the size that MLIR gives is random.
  if (says(message, Says::BadStorageType))
    message = "the storage type must be an integer of 1 to 32 bits";

  const StatementText &text = ctx.text();
  uint32_t at = ctx.statement().rangeOf({extras.failureAt, 0}).begin;
  if (reportStrayText(ctx, at))
    return;
  ArrayRef<Token> tokens = text.tokens();
  const Token *found = llvm::partition_point(
      tokens, [&](const Token &token) { return token.range().end <= at; });
  if (extras.failureKind == ParseFailure::UnknownWord)
    return reportUnknownWord(ctx, extras.lackedName, found, at);
  if (reportMinusOneSize(ctx, at) || reportMiscount(ctx, message) ||
      reportMisspeltKeyword(ctx, message, at) ||
      reportOperandCount(ctx, message) ||
      reportNamedCulprit(ctx, message, {tokens.begin(), found}))
    return;
  const Token *before = found == tokens.begin() ? nullptr : found - 1;
  const Outline &outline = ctx.part().outline();
  bool atEndOfSegment =
      before && at == outline.segmentAt(before->offset).codeRange().end;
  if (found != tokens.end() && !atEndOfSegment) {
    // MLIR points after the last good token when the next is on a later line.
    bool onLaterLine = before && found->startsLine && found->offset > at;
    Range range = onLaterLine ? before->range() : found->range();
    range.begin = onLaterLine ? range.begin : std::max(range.begin, at);
    // A long list is one token, of which only an element is at fault.
    if (!onLaterLine && std::ssize(found->text) >= minLongListBytes &&
        found->is(TokenKind::Mark))
      range.end =
          range.begin + std::max<size_t>(1, text.slice(range)
                                                .take_until([](char c) {
                                                  return c == ',' || c == ']';
                                                })
                                                .size());
    Finding finding =
        ctx.report(syntaxError, range, message).quotesMlir(message);
    proposeTosaModes(finding, ctx, range);
    return proposeRepairs(finding, message, before, found, at);
  }

  SmallVector<const Token *> open = unclosedBrackets({tokens.begin(), found});
  // The brace of a region is closed further down.
  bool inRegion =
      found != tokens.end() && !open.empty() && open.back()->is('{');
  if (open.empty() || inRegion) {
    Finding finding =
        ctx.report(syntaxError, before->range(), message).quotesMlir(message);
    return proposeRepairs(finding, message, before, nullptr, at);
  }
  std::string missing;
  for (const Token *opener : llvm::reverse(open))
    missing += closers[openers.find(opener->text[0])];
  ctx.report(syntaxError, before->range(),
             "the statement ends before its '" + open.back()->text +
                 "' is closed")
      .note(open.back()->range(), "it is opened here")
      .fix("add '" + missing + "'", {insertAt(before->range().end, missing)});
}

/// Whether the parse failed only for what should follow a `}` that is missing.
bool failsForLostCloser(const OpContext &ctx) {
  const Statement &statement = ctx.statement();
  const Body *body =
      statement.bodies.empty() ? nullptr : statement.bodies.back();
  if (!body || !body->region->lacksCloser)
    return false;
  // The text after the missing `}`, such as the op's types, has become part of
  // the region's last statement.
  bool restIsInside = body->last &&
                      body->last->piece->reading == Reading::Broken &&
                      says(ctx.piece().extras->failure, Says::NoResults);
  return restIsInside ||
         statement.rangeOf({ctx.piece().extras->failureAt, 0}).begin >=
             ctx.text().tokens().back().offset;
}

} // namespace

extern const RuleFamily syntaxRules = {rules};

std::optional<Diagnostic> checkByteOrderMark(const Outline &outline) {
  if (!outline.firstSegment().text.starts_with(byteOrderMark))
    return std::nullopt;
  Range mark{0, byteOrderMark.size()};
  Diagnostic found = diagnosticOf(byteOrderMarkRule, mark,
                                  "the file starts with a UTF-8 byte order "
                                  "mark, which MLIR's tools refuse");
  found.fixes.push_back({"remove the byte order mark", true, {{mark, ""}}});
  return found;
}

void checkBeforeParser(RuleContext &ctx, StringRef opName) {
  OpModel model = findOpModel(opName);
  for (const RuleFamily *family : ruleFamilies())
    if (family->stage == Stage::BeforeParser && family->appliesTo &&
        family->appliesTo(model) && !ctx.hasError())
      family->check(ctx);
}

void explainUnread(RuleContext &ctx) {
  const Piece &piece = ctx.piece();
  if (!piece.extras || findStrayCloser(ctx.statement()))
    return;
  if (piece.extras->crashed)
    return reportCrash(ctx, piece.extras->failure);
  switch (piece.extras->failureKind) {
  case ParseFailure::None:
    return checkUnknownOp(ctx);
  case ParseFailure::UnknownOp:
    if (!reportRemovedOp(ctx, piece.extras->opName))
      reportUnknownOp(ctx);
    return;
  case ParseFailure::TooDeep:
    if (Statement *before = ctx.statement().previous;
        !before || !before->head->opens || !before->bodies.empty())
      ctx.report(nestingLimit, ctx.opNameRange(),
                 "this nests more than " + llvm::Twine(maxNesting) + " deep");
    return;
  case ParseFailure::Rule:
    return checkBeforeParser(ctx, piece.extras->opName);
  case ParseFailure::UndefinedAlias:
  case ParseFailure::UnknownWord:
  case ParseFailure::Syntax:
    if (piece.extras->failureAt) {
      if (!failsForLostCloser(ctx))
        reportFailure(ctx);
    } else if (ctx.statement().head->kind == SegmentKind::Label) {
      ctx.report(syntaxError, ctx.text().tokens().front().range(),
                 "a block label must be inside a region");
    }
    return;
  }
}

} // namespace mlird
