#include "checks/queries/Rename.h"

#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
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

/// What a legal name looks like, if `name`, without its sigil, is not one.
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

char sigilOf(const Entity &entity) {
  if (entity.definition)
    return entity.definition->name.front();
  return entity.kind == NameKind::Alias ? entity.piece->extras->alias.front()
                                        : '@';
}

/// Whether `name` is visible where `renamed` is defined, or the reverse.
bool collides(const Definition &renamed, StringRef name) {
  if (findDefinition(*renamed.region, name))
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
  std::string name(1, sigilOf(entity));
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

  // The generic form defines a symbol with a string.
  std::string quoted = ("\"" + newName.trim('"') + "\"").str();
  std::vector<Edit> edits;
  for (const Mention &mention : mentionsOf(entity))
    edits.push_back(
        {mention.range(), mention.token.is(TokenKind::String) ? quoted : name});
  return edits;
}
