#include "checks/ir/ParseExcuse.h"

#include "checks/ir/MlirError.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ir/Scope.h"
#include "checks/syntax/StatementText.h"
#include "checks/syntax/TokenCursor.h"
#include "checks/syntax/TypeKeywords.h"

namespace mlird {
namespace {

bool isTypeOrAttribute(const Token &token) {
  return token.is(TokenKind::Hash) || token.is(TokenKind::Bang);
}

/// Whether a discardable attribute such as `sdy.sharding = ...` starts here.
/// The op's parser does not look at its value.
bool startsCarriedEntry(const TokenCursor &cursor) {
  return (cursor.peek(-1).is('{') || cursor.peek(-1).is(',')) &&
         (cursor->is(TokenKind::Word) || cursor->is(TokenKind::String)) &&
         cursor->text.contains('.') && cursor.peek(1).is('=');
}

bool isUnknown(const TokenCursor &cursor, const Piece &piece,
               const VisibleAliases &aliases) {
  if (StringRef dialect = cursor->dialect(cursor.peek(1)); !dialect.empty())
    return llvm::is_contained(piece.extras->unknownDialects, dialect);
  return involvesUnknown(aliases.lookup(cursor->text));
}

bool parserSeesUnknown(const Piece &piece, const StatementText &text,
                       const VisibleAliases &aliases) {
  for (TokenCursor cursor(text, text.tokens()); cursor; cursor.step()) {
    if (startsCarriedEntry(cursor))
      while (cursor && !cursor->is(',') && !cursor->is('}'))
        cursor.skip();
    if (isTypeOrAttribute(*cursor) && isUnknown(cursor, piece, aliases))
      return true;
  }
  return false;
}

/// Whether `token` belongs to the generic form itself, which MLIR reads alike
/// whatever the types and attributes in it are.
bool isOfGenericForm(const StatementText &text, const Token &token) {
  int nesting = 0;
  for (const Token &earlier : ArrayRef(text.tokens().begin(), &token)) {
    if (earlier.inDialectBody)
      continue;
    // A dialect's attribute may be a location.
    if (nesting == 0 && earlier.is("loc"))
      return false;
    nesting += earlier.is('{') || earlier.is('<') ? 1 : 0;
    nesting -= earlier.is('}') || earlier.is('>') ? 1 : 0;
  }
  return text.isGeneric() && nesting == 0 && !token.inDialectBody &&
         (token.is(TokenKind::Mark) || token.is(TokenKind::Value));
}

} // namespace

bool mayFailForUnknownDialect(const Piece &piece, const StatementText &text,
                              const VisibleAliases &aliases, StringRef message,
                              uint32_t offset) {
  const PieceExtras *extras = piece.extras.get();
  if (!extras || extras->unknownDialects.empty() ||
      says(message, Says::FaultOfText) ||
      !parserSeesUnknown(piece, text, aliases))
    return false;
  ArrayRef<Token> tokens = text.tokens();
  const Token *at = llvm::partition_point(
      tokens, [&](const Token &token) { return token.offset < offset; });
  if (says(message, Says::FaultOfToken))
    return at != tokens.end() && isTypeOrAttribute(*at);
  return at == tokens.end() || !isOfGenericForm(text, *at);
}

bool liesInShapedType(const StatementText &text, uint32_t offset) {
  return llvm::any_of(text.types(), [&](Range type) {
    ArrayRef<Token> tokens = text.tokensIn(type);
    return tokens.size() > 2 && isShapedKeyword(tokens[0].text) &&
           tokens[1].offset < offset && offset < type.end &&
           llvm::none_of(tokens, isTypeOrAttribute);
  });
}

bool mayBeListItem(const Prescan &prescan, const Scope &scope) {
  if (!scope.defaultIsGuess || prescan.kind != StatementKind::Op ||
      prescan.op.name.contains('.'))
    return false;
  // `%a = %b` may be an item, but `%a =` is a statement that is half typed.
  if (prescan.hasEquals)
    return prescan.opToken.is(TokenKind::Value);
  return prescan.op.name.empty() || prescan.op.generic ||
         (!prescan.results.empty() && !prescan.nameTouchesResult());
}

} // namespace mlird
