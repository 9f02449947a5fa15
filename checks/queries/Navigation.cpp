#include "checks/queries/Navigation.h"

#include "checks/ir/Analysis.h"
#include "checks/ir/Names.h"
#include "checks/syntax/StatementText.h"

using namespace mlird;

namespace {

Definition *resolveLocal(Piece &piece, const Token &token) {
  StringRef name = token.name();
  for (Use &use : piece.uses)
    if (use.name.data() == name.data() && use.definition)
      return use.definition;
  for (Definition &definition : piece.definitions)
    if (definition.name.data() == name.data())
      return &definition;
  // A repeat within the statement, or a name that its parser passed over.
  for (Use &use : piece.uses)
    if (use.name == name && use.definition)
      return use.definition;
  for (Definition &definition : piece.definitions)
    if (definition.name == name)
      return &definition;
  return findDefinition(*piece.statement->parent, name);
}

bool followsScope(ArrayRef<Token> tokens, const Token *token) {
  return token - tokens.begin() >= 3 && token[-1].is(':') &&
         token[-2].is(':') && token[-3].is(TokenKind::Symbol);
}

/// The symbol `name` directly inside the statement of `table`.
Piece *findNestedSymbol(const Piece &table, StringRef name) {
  if (table.statement->bodies.empty())
    return nullptr;
  Piece *found = findSymbol(*table.part, *table.statement->bodies.back(), name);
  return found && found->statement->owner() == table.statement ? found
                                                               : nullptr;
}

Piece *resolveSymbol(const StatementText &text, const Token &token) {
  Piece &piece = *text.statement().piece;
  if (definesSymbol(piece)) {
    std::optional<Token> own = text.leadingSymbol();
    if (own && own->offset == token.offset)
      return &piece;
  }
  if (!token.is(TokenKind::Symbol))
    return nullptr;
  const Token *step = &token;
  while (followsScope(text.tokens(), step))
    step -= 3;
  Piece *found =
      findSymbol(*piece.part, *piece.statement->parent, symbolKey(step->text));
  while (found && step != &token) {
    step += 3;
    found = findNestedSymbol(*found, symbolKey(step->text));
  }
  return found;
}

Piece *resolveAlias(const StatementText &text, const Token &token) {
  Piece &piece = *text.statement().piece;
  if (piece.extras && piece.extras->alias.data() == token.text.data())
    return &piece;
  bool namesDialect = &token != &text.tokens().back() && (&token)[1].is('<');
  return namesDialect ? nullptr : findAlias(*piece.part, token.text);
}

bool isName(const Token &token) {
  return token.is(TokenKind::Value) || token.is(TokenKind::Block) ||
         token.is(TokenKind::Symbol) || token.is(TokenKind::Hash) ||
         token.is(TokenKind::Bang);
}

StringRef nameOf(const Entity &entity) {
  if (entity.definition)
    return entity.definition->name;
  const PieceExtras &extras = *entity.piece->extras;
  return entity.kind == NameKind::Alias ? extras.alias : extras.symbol;
}

bool spells(const Token &token, const Entity &entity) {
  if (entity.kind != NameKind::Symbol)
    return token.name() == nameOf(entity);
  return (token.is(TokenKind::Symbol) || token.is(TokenKind::String)) &&
         symbolKey(token.text) == nameOf(entity);
}

/// The statements that may mention `entity`, some more than once.
std::vector<Piece *> candidatesFor(const Entity &entity) {
  std::vector<Piece *> pieces;
  if (entity.definition)
    for (const Use *use : entity.definition->uses())
      pieces.push_back(use->piece);
  else
    pieces = findMentions(*entity.piece->part, nameOf(entity));
  pieces.push_back(entity.piece);
  return pieces;
}

} // namespace

Range Mention::range() const {
  return {token.offset,
          token.offset + static_cast<uint32_t>(token.name().size())};
}

bool mlird::definesSymbol(Piece &piece) {
  if (!piece.extras || piece.extras->symbol.empty())
    return false;
  if (piece.op() || !piece.statement->bodies.empty())
    return true;
  // A call in an unknown dialect looks like a declaration, but has operands
  // or results, or names a symbol that is defined elsewhere.
  bool hasValues =
      llvm::any_of(piece.uses, [](const Use &use) { return use.definition; }) ||
      piece.statement->head->code().starts_with("%");
  return !hasValues && findSymbol(*piece.part, *piece.statement->parent,
                                  piece.extras->symbol) == &piece;
}

std::optional<Entity> mlird::resolve(const StatementText &text,
                                     const Token &token) {
  if (token.is(TokenKind::Value) || token.is(TokenKind::Block)) {
    NameKind kind =
        token.is(TokenKind::Value) ? NameKind::Value : NameKind::Block;
    if (Definition *found = resolveLocal(*text.statement().piece, token))
      return Entity{kind, found->piece, found};
  } else if (token.is(TokenKind::Symbol) || token.is(TokenKind::String)) {
    if (Piece *found = resolveSymbol(text, token))
      return Entity{NameKind::Symbol, found, nullptr};
  } else if (isName(token)) {
    if (Piece *found = resolveAlias(text, token))
      return Entity{NameKind::Alias, found, nullptr};
  }
  return std::nullopt;
}

std::optional<Mention> mlird::mentionAt(Analysis &analysis, uint32_t offset) {
  const Statement *statement = analysis.outline().statementAt(offset);
  if (!statement)
    return std::nullopt;
  StatementText text(*statement);
  const Token *token = text.tokenAt(offset);
  if (token && !isName(*token) && token != text.tokens().begin() &&
      token[-1].range().end == offset)
    --token;
  std::optional<Entity> entity = token ? resolve(text, *token) : std::nullopt;
  if (!entity)
    return std::nullopt;
  return Mention{*entity, *token};
}

Range mlird::definitionRange(const Entity &entity) {
  const Statement &statement = *entity.piece->statement;
  if (entity.kind != NameKind::Symbol)
    return statement.rangeOf(nameOf(entity));
  StatementText text(statement);
  std::optional<Token> symbol = text.leadingSymbol();
  return symbol ? symbol->range() : text.opNameRange();
}

std::vector<Mention> mlird::mentionsOf(const Entity &entity) {
  std::vector<Mention> mentions;
  llvm::DenseSet<const Piece *> seen;
  for (const Piece *piece : candidatesFor(entity)) {
    if (!seen.insert(piece).second)
      continue;
    StatementText text(*piece->statement);
    for (const Token &token : text.tokens())
      if (spells(token, entity) && resolve(text, token) == entity)
        mentions.push_back({entity, token});
  }
  llvm::sort(mentions, [](const Mention &left, const Mention &right) {
    return left.token.offset < right.token.offset;
  });
  return mentions;
}
