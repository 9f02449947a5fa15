#include "checks/queries/Navigation.h"

#include "checks/engine/Analysis.h"
#include "checks/ir/Definers.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/syntax/Declaration.h"
#include "checks/syntax/StatementText.h"

using namespace mlird;

namespace {

/// The token that defines `name`, if that is local to the statement.
const Token *findLocal(const StatementText &text, StringRef name) {
  const Piece &piece = *text.statement().piece;
  auto isNamed = [&](const auto &other) { return other.name == name; };
  const Use *use = llvm::find_if(piece.uses, isNamed);
  bool isUsed = use != piece.uses.end();
  if ((piece.op() && isUsed) || piece.outdated ||
      llvm::any_of(piece.definitions, isNamed))
    return nullptr;
  const Token *first = llvm::find_if(
      text.tokens(), [&](const Token &token) { return token.name() == name; });
  StringRef follower = first == &text.tokens().back() ? "" : first[1].text;
  bool isLocal = false;
  if (piece.op())
    isLocal = follower == ":" || follower == "=" ||
              !findDefinition(*text.statement().parent, name);
  else if (follower == ":" && text.resultNames().empty())
    isLocal = isUsed && use->definition ? clearlyDeclaresSymbol(text)
                                        : text.leadingSymbol().has_value();
  return isLocal ? first : nullptr;
}

Definition *resolveLinked(Piece &piece, const Token &token) {
  StringRef name = token.name();
  for (Use &use : piece.uses)
    if (use.name.data() == name.data() && use.definition)
      return use.definition;
  for (Definition &definition : piece.definitions)
    if (definition.name.data() == name.data())
      return &definition;
  // The name is repeated within the statement, or the op's parser skipped it.
  for (Use &use : piece.uses)
    if (use.name == name && use.definition)
      return use.definition;
  for (Definition &definition : piece.definitions)
    if (definition.name == name)
      return &definition;
  return findDefinition(*piece.statement->parent, name);
}

/// How sure it is that a statement defines the symbol that it starts with. In
/// an unknown dialect, a call looks much like a declaration.
enum class Certainty : uint8_t { No, InCode, InTable, WithRegion, Parsed };

Certainty certaintyOf(const Piece &piece) {
  if (piece.op())
    return Certainty::Parsed;
  const Statement &statement = *piece.statement;
  if (statement.head->code().starts_with("%"))
    return Certainty::No;
  StatementText text(statement);
  if (!text.leadingSymbol())
    return Certainty::No;
  if (!statement.parent->scope->holdsSymbols && !clearlyDeclaresSymbol(text))
    return Certainty::InCode;
  return statement.bodies.empty() ? Certainty::InTable : Certainty::WithRegion;
}

/// The surest definition of `name` directly in `region`, and of those the
/// first.
Piece *findSymbolIn(const Body &region, StringRef name) {
  ArrayRef<Piece *> definers = definersIn(region, name);
  if (definers.empty())
    return nullptr;
  auto findSurest = [&] {
    std::vector<Piece *> surest;
    Certainty highest = Certainty::No;
    for (Piece *piece : definers)
      if (Certainty certainty = certaintyOf(*piece); certainty > highest) {
        surest = {piece};
        highest = certainty;
      }
    return surest;
  };
  ArrayRef<Piece *> surest =
      region.scope->part->group(llvm::hash_value(definers.data()), findSurest);
  return surest.empty() ? nullptr : surest.front();
}

Piece *findNestedSymbol(const Piece &table, StringRef name) {
  const std::vector<Body *> &bodies = table.statement->bodies;
  return bodies.empty() ? nullptr : findSymbolIn(*bodies.front(), name);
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
  while (const Token *outer = qualifierAtEnd({text.tokens().begin(), step}))
    step = outer;
  Piece *found =
      findVisibleSymbol(*piece.statement->parent, symbolKey(step->text));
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

bool spells(const Token &token, const Entity &entity) {
  if (entity.kind != NameKind::Symbol)
    return token.name() == nameOf(entity);
  return (token.is(TokenKind::Symbol) || token.is(TokenKind::String)) &&
         symbolKey(token.text) == nameOf(entity);
}

/// The definition that the linker found for each use of `name` in the
/// statement, by where the use is written. `resolve` searches all uses for each
/// token, which is too slow for an op with thousands of operands.
llvm::DenseMap<const char *, Definition *> linkedUses(const StatementText &text,
                                                      StringRef name) {
  llvm::DenseMap<const char *, Definition *> linked;
  for (const Use &use : text.statement().piece->uses)
    if (use.definition && use.name == name)
      linked.try_emplace(use.name.begin(), use.definition);
  if (!linked.empty() && name.starts_with("%") && findLocal(text, name))
    linked.clear();
  return linked;
}

/// The statements that may mention `entity`, some more than once.
std::vector<Piece *> candidatesFor(const Entity &entity) {
  if (!entity.local.empty())
    return {};
  const Part &part = *entity.piece->part;
  if (!entity.definition)
    return findMentions(part, nameOf(entity));
  std::vector<Piece *> pieces;
  part.names().visitNamesakes(nameOf(entity), [&](Definition &namesake) {
    if (settle(&namesake) != entity.definition)
      return;
    pieces.push_back(namesake.piece);
    for (const Use *use = namesake.firstUse; use; use = use->next)
      pieces.push_back(use->piece);
  });
  return pieces;
}

} // namespace

Range Mention::range() const {
  return {token.offset,
          token.offset + static_cast<uint32_t>(token.name().size())};
}

StringRef mlird::nameOf(const Entity &entity) {
  if (entity.definition)
    return entity.definition->name;
  if (!entity.local.empty())
    return entity.local;
  const PieceExtras &extras = *entity.piece->extras;
  return entity.kind == NameKind::Alias ? extras.alias : extras.symbol;
}

Definition *mlird::settle(Definition *definition) {
  // Follow a guessed definition outward to the real one. If there is none, take
  // the statement's first guess of that name.
  for (unsigned step = 0; definition->guessed && step < maxNesting; ++step) {
    Piece &piece = *definition->piece;
    const Use *use = llvm::find_if(piece.uses, [&](const Use &other) {
      return other.name == definition->name && other.definition;
    });
    if (use == piece.uses.end() || use->definition->piece == &piece)
      return llvm::find_if(piece.definitions, [&](const Definition &other) {
        return other.guessed && other.name == definition->name;
      });
    definition = use->definition;
  }
  Piece &piece = *definition->piece;
  const Body *region = definition->region;
  if (region->owner != piece.statement ||
      region == region->owner->bodies.front())
    return definition;
  return llvm::find_if(piece.definitions, [&](const Definition &other) {
    return other.name.data() == definition->name.data();
  });
}

Piece *mlird::findVisibleSymbol(const Body &body, StringRef name) {
  Piece *doubtful = nullptr;
  for (const Body *region = body.region; region;
       region = enclosingRegion(*region)) {
    Piece *found = findSymbolIn(*region, name);
    if (found && certaintyOf(*found) != Certainty::InCode)
      return found;
    doubtful = found ? found : doubtful;
  }
  return doubtful;
}

bool mlird::definesSymbol(const Piece &piece) {
  if (!piece.extras || piece.extras->symbol.empty())
    return false;
  return certaintyOf(piece) >= Certainty::WithRegion ||
         findVisibleSymbol(*piece.statement->parent, piece.extras->symbol) ==
             &piece;
}

std::optional<Entity> mlird::resolve(const StatementText &text,
                                     const Token &token) {
  if (token.is(TokenKind::Value) || token.is(TokenKind::Block)) {
    NameKind kind =
        token.is(TokenKind::Value) ? NameKind::Value : NameKind::Block;
    Piece *piece = text.statement().piece;
    if (const Token *local =
            kind == NameKind::Value ? findLocal(text, token.name()) : nullptr)
      return Entity{kind, piece, nullptr, local->name()};
    if (Definition *found = resolveLinked(*piece, token)) {
      found = settle(found);
      return Entity{kind, found->piece, found};
    }
  } else if (token.is(TokenKind::Symbol) || token.is(TokenKind::String)) {
    if (Piece *found = resolveSymbol(text, token))
      return Entity{NameKind::Symbol, found, nullptr};
  } else if (isName(token)) {
    if (Piece *found = resolveAlias(text, token))
      return Entity{NameKind::Alias, found, nullptr};
  }
  return std::nullopt;
}

const Token *mlird::qualifierAtEnd(ArrayRef<Token> tokens) {
  tokens = tokens.take_back(3);
  bool qualifies = tokens.size() == 3 && tokens[0].is(TokenKind::Symbol) &&
                   tokens[1].is(':') && tokens[2].is(':');
  return qualifies ? tokens.begin() : nullptr;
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
  std::vector<Piece *> pieces = candidatesFor(entity);
  pieces.push_back(entity.piece);
  for (const Piece *piece : pieces) {
    if (!seen.insert(piece).second)
      continue;
    StatementText text(*piece->statement);
    auto linked = linkedUses(text, nameOf(entity));
    for (const Token &token : text.tokens()) {
      if (!spells(token, entity))
        continue;
      Definition *used = linked.lookup(token.text.begin());
      if (used ? settle(used) == entity.definition
               : resolve(text, token) == entity)
        mentions.push_back({entity, token});
    }
  }
  llvm::sort(mentions, [](const Mention &left, const Mention &right) {
    return left.token.offset < right.token.offset;
  });
  return mentions;
}
