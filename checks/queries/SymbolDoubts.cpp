#include "checks/queries/SymbolDoubts.h"

#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/queries/Navigation.h"
#include "checks/syntax/StatementText.h"

#include <map>

using namespace mlird;

namespace {

/// One place where the name is written.
struct Namesake {
  const Statement *statement = nullptr;
  /// The definition that navigation resolves it to, or null.
  const Piece *meaning = nullptr;
  /// For `@table::@name`, the table if that is found.
  const Statement *table = nullptr;
  /// The name is the leading symbol of an op that was not parsed, which may
  /// therefore declare it.
  bool mayDeclare = false;
};

std::vector<Namesake> findNamesakes(const Part &part, StringRef name) {
  std::vector<Namesake> found;
  for (const Piece *piece : findMentions(part, name)) {
    StatementText text(*piece->statement);
    std::optional<Token> leading = text.leadingSymbol();
    for (const Token &token : text.tokens()) {
      bool leads = leading && leading->offset == token.offset;
      if ((!leads && !token.is(TokenKind::Symbol)) ||
          symbolKey(token.text) != name)
        continue;
      Namesake &namesake = found.emplace_back();
      namesake.statement = piece->statement;
      namesake.mayDeclare = leads && !piece->op() && text.resultNames().empty();
      if (std::optional<Entity> entity = resolve(text, token))
        namesake.meaning = entity->piece;
      const Token *qualifier = qualifierAtEnd({text.tokens().begin(), &token});
      if (auto table = qualifier ? resolve(text, *qualifier) : std::nullopt)
        namesake.table = table->piece->statement;
    }
  }
  return found;
}

bool isUnknown(const Statement &statement) {
  const PieceExtras *extras = statement.piece->extras.get();
  return extras && !extras->uncheckedDialect.empty();
}

/// The unknown ops around `statement`.
SmallVector<const Statement *> unknownOwners(const Statement &statement) {
  SmallVector<const Statement *> owners;
  for (const Statement *owner = statement.owner(); owner;
       owner = owner->owner())
    if (isUnknown(*owner))
      owners.push_back(owner);
  return owners;
}

} // namespace

const Statement *mlird::findDoubtfulMention(const Piece &definer) {
  std::vector<Namesake> namesakes =
      findNamesakes(*definer.part, definer.extras->symbol);

  // For each op, what else the name may mean inside it: the target of
  // `@op::@name`, and for an unknown op any definition at any depth within.
  std::map<const Statement *, llvm::SmallPtrSet<const Piece *, 2>> meanings;
  for (const Namesake &namesake : namesakes) {
    if (namesake.table)
      meanings[namesake.table].insert(namesake.meaning);
    if (namesake.meaning == namesake.statement->piece)
      for (const Statement *owner : unknownOwners(*namesake.statement))
        meanings[owner].insert(namesake.meaning);
  }

  bool isInUnknownOp = !unknownOwners(*definer.statement).empty();
  for (const Namesake &namesake : namesakes) {
    // The dialect may look symbols up in its own way.
    if (!namesake.meaning && isInUnknownOp)
      return namesake.statement;
    auto others = meanings.find(namesake.statement->owner());
    if (!namesake.mayDeclare || others == meanings.end())
      continue;
    // As in `a.export @f` beside `module { func.func @f }`.
    bool isTaken = namesake.meaning == &definer;
    if (isTaken ? others->second.size() >
                      (others->second.contains(&definer) ? 1U : 0U)
                : others->second.contains(&definer))
      return namesake.statement;
  }
  return nullptr;
}
