#include "checks/queries/Rename.h"

#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/queries/CheckMentions.h"
#include "checks/queries/SymbolDoubts.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementText.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlird;

namespace {

bool isIdentifier(StringRef name, StringRef firstMarks, StringRef laterMarks) {
  return !name.empty() &&
         (llvm::isAlpha(name[0]) || firstMarks.contains(name[0])) &&
         llvm::all_of(name, [&](char c) {
           return llvm::isAlnum(c) || laterMarks.contains(c);
         });
}

bool isPlainString(StringRef name) {
  return name.consume_front("\"") && name.consume_back("\"") && !name.empty() &&
         llvm::none_of(name, [](unsigned char c) {
           return c < ' ' || c == '"' || c == '\\';
         });
}

/// If `name`, without its sigil, is illegal: what a legal name looks like.
/// Otherwise empty.
StringRef findBreach(NameKind kind, StringRef name) {
  if (kind == NameKind::Symbol)
    return isIdentifier(name, "_", "_$.") || isPlainString(name)
               ? ""
               : "start with a letter or _ and go on with letters, digits and "
                 "_ $ . or put the name in double quotes";
  if (!name.empty() && llvm::all_of(name, llvm::isDigit))
    return "";
  if (kind == NameKind::Alias)
    return isIdentifier(name, "_$-", "_$-")
               ? ""
               : "use letters, digits and _ $ - and start with no digit";
  return isIdentifier(name, "_$.-", "_$.-")
             ? ""
             : "use only digits, or letters, digits and _ $ . - with no digit "
               "first";
}

/// What the value `name` means in the statement's own text, if it is there.
std::optional<Entity> resolveIn(const Statement &statement, StringRef name) {
  if (!statement.head->code().contains(name))
    return std::nullopt;
  StatementText text(statement);
  for (const Token &token : text.tokens())
    if (token.name() == name)
      return resolve(text, token);
  return std::nullopt;
}

/// Whether `name` is local to a statement that can see `renamed`.
bool collidesWithLocal(const Definition &renamed, StringRef name) {
  bool found = false;
  auto check = [&](const Statement &statement) {
    std::optional<Entity> other = resolveIn(statement, name);
    found = found || (other && !other->local.empty());
  };
  const Statement *owner = renamed.region->owner;
  if (!owner)
    walk(*renamed.region, check);
  else
    for (const Body *body : owner->bodies)
      if (body->region == renamed.region)
        walk(*body, check);
  return found;
}

/// Whether `name` is visible where `renamed` is defined, or the reverse.
bool collides(const Definition &renamed, StringRef name) {
  if (findDefinition(*renamed.region, name) || collidesWithLocal(renamed, name))
    return true;
  bool found = false;
  renamed.piece->part->names().visitNamesakes(name, [&](Definition &other) {
    Definition *seen = findDefinition(*other.region, renamed.name);
    found = found || (seen && settle(seen) == &renamed);
  });
  return found;
}

bool isTaken(const Entity &entity, StringRef name) {
  const Piece &piece = *entity.piece;
  if (entity.definition)
    return name != entity.definition->name &&
           collides(*entity.definition, name);
  if (!entity.local.empty())
    return name != entity.local &&
           (findDefinition(*piece.statement->parent, name) ||
            llvm::any_of(
                StatementText(*piece.statement).tokens(),
                [&](const Token &token) { return token.name() == name; }));
  if (entity.kind == NameKind::Alias) {
    const Piece *other = findAlias(*piece.part, name);
    return other && other != &piece;
  }
  const Body &table = *piece.statement->parent;
  const Piece *other = findVisibleSymbol(table, symbolKey(name));
  return other && other != &piece && other->statement->owner() == table.owner;
}

/// Whether the undefined symbol `token` is looked up where `symbol` is defined.
bool reaches(const StatementText &text, const Token &token,
             const Piece &symbol) {
  const Token *qualifier = qualifierAtEnd({text.tokens().begin(), &token});
  if (!qualifier)
    return findVisibleSymbol(*text.statement().parent, symbol.extras->symbol) ==
           &symbol;
  std::optional<Entity> table = resolve(text, *qualifier);
  return table && table->piece->statement == symbol.statement->owner();
}

/// Whether a use of `name` that is undefined now would come to mean `entity`.
bool capturesUse(const Entity &entity, StringRef name) {
  if (!entity.local.empty())
    return false;
  const Part &part = *entity.piece->part;
  if (entity.definition) {
    const PieceSet *users = part.names().undefinedUsers(name);
    return users && llvm::any_of(*users, [&](const Piece *user) {
             Definition *seen = findDefinition(*user->statement->parent,
                                               entity.definition->name);
             return seen && settle(seen) == entity.definition;
           });
  }
  bool isAlias = entity.kind == NameKind::Alias;
  std::string key = isAlias ? name.str() : symbolKey(name);
  return llvm::any_of(findMentions(part, key), [&](const Piece *user) {
    StatementText text(*user->statement);
    return llvm::any_of(text.tokens(), [&](const Token &token) {
      bool wouldMean = isAlias ? token.text == key
                               : token.is(TokenKind::Symbol) &&
                                     symbolKey(token.text) == key &&
                                     reaches(text, token, *entity.piece);
      return wouldMean && !resolve(text, token);
    });
  });
}

} // namespace

llvm::Expected<std::vector<Edit>> mlird::renameEntity(const Entity &entity,
                                                      StringRef newName) {
  std::string name(1, nameOf(entity).front());
  newName.consume_front(name);
  name += newName;
  if (StringRef breach = findBreach(entity.kind, newName); !breach.empty())
    return llvm::createStringError("'" + name +
                                   "' is not a legal name: " + breach);
  if (isTaken(entity, name))
    return llvm::createStringError("'" + name + "' is already defined");
  if (capturesUse(entity, name))
    return llvm::createStringError("'" + name +
                                   "' is already used without a definition, "
                                   "and the rename would give it one");
  if (const Statement *doubtful = entity.kind == NameKind::Symbol
                                      ? findDoubtfulMention(*entity.piece)
                                      : nullptr) {
    uint32_t line = entity.piece->part->outline().lineOf(doubtful->offset());
    return llvm::createStringError("cannot tell whether '" + nameOf(entity) +
                                   "' in the op on line " +
                                   llvm::Twine(line + 1) +
                                   " is the same symbol: that depends on a "
                                   "dialect that mlird does not know");
  }

  // The generic form defines a symbol with a string.
  std::string quoted = ("\"" + newName.trim('"') + "\"").str();
  std::vector<Edit> edits;
  for (const Mention &mention : mentionsOf(entity))
    edits.push_back(
        {mention.range(), mention.token.is(TokenKind::String) ? quoted : name});
  if (entity.kind == NameKind::Symbol) {
    llvm::append_range(edits, renameInCheckLines(*entity.piece, newName));
    normalizeEdits(edits);
  }
  return edits;
}
