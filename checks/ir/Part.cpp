#include "checks/ir/Part.h"

#include "checks/ir/Context.h"
#include "checks/ir/Module.h"

namespace mlird {

namespace {

template <typename Set>
void eraseFrom(llvm::StringMap<Set> &sets, StringRef name, Piece &piece) {
  auto entry = sets.find(name);
  if (entry != sets.end() && entry->second.erase(&piece) &&
      entry->second.empty())
    sets.erase(entry);
}

void count(llvm::StringMap<size_t> &counts, StringRef dialect, int change) {
  if (dialect.empty())
    return;
  size_t &total = counts[dialect];
  total += change;
  if (total == 0)
    counts.erase(dialect);
}

} // namespace

Part::Part(const Outline &outline, std::shared_ptr<Context> context)
    : text(outline), ownContext(std::move(context)),
      ir(std::make_unique<Module>(ownContext->mlir())) {}

Part::~Part() = default;

void Part::addAlias(Piece &piece) {
  definersByName[piece.extras->alias].insert(&piece);
}

void Part::add(Piece &piece) {
  for (Scope *scope = piece.scope; scope && piece.reading != Reading::Parsed;
       scope = scope->parent)
    ++scope->unread;
  if (piece.statement->orphans)
    piecesMissingOpener.insert(&piece);
  if (piece.reading == Reading::Broken)
    brokenPieces.insert(&piece);
  if (!piece.extras)
    return;
  const PieceExtras &extras = *piece.extras;
  for (const std::string &name : extras.mentions)
    mentionsByName[name].insert(&piece);
  if (!extras.symbol.empty())
    definersByName[extras.symbol].insert(&piece);
  for (const std::string &dialect : extras.unknownDialects) {
    OrderedPieces &users = piecesByUnknownDialect[dialect];
    users.insert(users.end(), &piece);
  }
  count(uncheckedCounts, extras.uncheckedDialect, 1);
  count(partlyCheckedCounts, extras.partlyCheckedDialect, 1);
}

void Part::remove(Piece &piece) {
  for (Scope *scope = piece.scope; scope && piece.reading != Reading::Parsed;
       scope = scope->parent)
    --scope->unread;
  piecesMissingOpener.erase(&piece);
  brokenPieces.erase(&piece);
  if (!piece.extras)
    return;
  const PieceExtras &extras = *piece.extras;
  for (const std::string &name : extras.mentions)
    eraseFrom(mentionsByName, name, piece);
  if (!extras.symbol.empty())
    eraseFrom(definersByName, extras.symbol, piece);
  if (!extras.alias.empty())
    eraseFrom(definersByName, extras.alias, piece);
  for (const std::string &dialect : extras.unknownDialects)
    eraseFrom(piecesByUnknownDialect, dialect, piece);
  count(uncheckedCounts, extras.uncheckedDialect, -1);
  count(partlyCheckedCounts, extras.partlyCheckedDialect, -1);
}

ArrayRef<Piece *> Part::group(uint64_t fault,
                              function_ref<std::vector<Piece *>()> gather) {
  auto [entry, isNew] = groups.try_emplace(fault >> 1);
  std::vector<Piece *> &members = entry->second;
  if (isNew) {
    members = gather();
    llvm::sort(members, ComesFirst());
    members.erase(llvm::unique(members), members.end());
  }
  return members;
}

} // namespace mlird
