#include "checks/ir/ParseExcuse.h"

#include "checks/ir/Complaint.h"
#include "checks/ir/Scope.h"
#include "checks/ir/Site.h"
#include "checks/syntax/TokenCursor.h"

namespace mlird {
namespace {

/// No type or attribute causes these.
constexpr StringLiteral faultsOfText[] = {
    "unbalanced",           "undefined symbol alias", "already in use",
    "redefinition of",      "duplicate key",          "operands present",
    "unexpected character", "expected SSA operand"};

/// These are caused only by the token at which they point.
constexpr StringLiteral faultsOfToken[] = {
    "expected '", "expected non-function type", "expected operation name",
    "expected attribute value", "expected attribute name"};

bool saysAny(StringRef message, ArrayRef<StringLiteral> phrases) {
  return llvm::any_of(
      phrases, [&](StringRef phrase) { return message.contains(phrase); });
}

bool isTypeOrAttribute(const Token &token) {
  return token.is(TokenKind::Hash) || token.is(TokenKind::Bang);
}

/// An entry such as `sdy.sharding = ...`, which the op carries for others.
bool startsCarriedEntry(const TokenCursor &cursor) {
  return (cursor.peek(-1).is('{') || cursor.peek(-1).is(',')) &&
         (cursor->is(TokenKind::Word) || cursor->is(TokenKind::String)) &&
         cursor->text.contains('.') && cursor.peek(1).is('=');
}

bool isUnknown(const TokenCursor &cursor, const Site &site,
               const VisibleAliases &aliases) {
  if (StringRef dialect = cursor->dialect(cursor.peek(1)); !dialect.empty())
    return llvm::is_contained(site.piece().extras->unknownDialects, dialect);
  return involvesUnknown(aliases.lookup(cursor->text));
}

bool parserSeesUnknown(const Site &site, const VisibleAliases &aliases) {
  for (TokenCursor cursor(site.text(), site.text().tokens()); cursor;
       cursor.step()) {
    if (startsCarriedEntry(cursor))
      while (cursor && !cursor->is(',') && !cursor->is('}'))
        cursor.skip();
    if (isTypeOrAttribute(*cursor) && isUnknown(cursor, site, aliases))
      return true;
  }
  return false;
}

} // namespace

bool mayFailForUnknownDialect(const Site &site, const VisibleAliases &aliases,
                              StringRef message, uint32_t offset) {
  const PieceExtras *extras = site.piece().extras.get();
  if (!extras || extras->unknownDialects.empty() ||
      saysAny(message, faultsOfText) || !parserSeesUnknown(site, aliases))
    return false;
  if (!saysAny(message, faultsOfToken))
    return true;
  ArrayRef<Token> tokens = site.text().tokens();
  const Token *at = llvm::partition_point(
      tokens, [&](const Token &token) { return token.offset < offset; });
  return at != tokens.end() && isTypeOrAttribute(*at);
}

bool mayBeListItem(const Survey &survey, const Scope &scope) {
  if (!scope.defaultIsGuess || survey.kind != StatementKind::Op ||
      survey.op.name.contains('.'))
    return false;
  // `%a = %b` may be an item, but `%a =` is a statement that is half typed.
  if (survey.hasEquals)
    return survey.opToken.is(TokenKind::Value);
  return survey.op.name.empty() || survey.op.generic ||
         (!survey.results.empty() && !survey.nameTouchesResult());
}

} // namespace mlird
