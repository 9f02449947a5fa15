#include "checks/ir/Definers.h"

#include "checks/ir/Part.h"

namespace mlird {
namespace {

/// Finds those of `definers` that lie directly in `region`, by walking the
/// region. Gives up if it has more statements than there are definers.
std::optional<std::vector<Piece *>> searchRegion(const Body &region,
                                                 const PieceSet &definers) {
  std::vector<Piece *> found;
  size_t steps = 0;
  const Body *topLevel = &region;
  for (const Body *body : region.owner
                              ? ArrayRef<const Body *>(region.owner->bodies)
                              : ArrayRef(topLevel)) {
    if (body->region != &region)
      continue;
    for (const Statement *statement = body->first; statement;
         statement = statement->next) {
      if (++steps > definers.size())
        return std::nullopt;
      if (definers.contains(statement->piece))
        found.push_back(statement->piece);
    }
  }
  return found;
}

} // namespace

ArrayRef<Piece *> definersIn(const Body &region, StringRef symbol) {
  Part &part = *region.scope->part;
  auto entry = part.definers().find(symbol);
  if (entry == part.definers().end())
    return {};
  const PieceSet &definers = entry->second;
  return part.group(llvm::hash_combine(&definers, &region), [&] {
    if (std::optional<std::vector<Piece *>> found =
            searchRegion(region, definers))
      return std::move(*found);
    std::vector<Piece *> found;
    for (Piece *piece : definers)
      if (piece->statement->parent->region == &region)
        found.push_back(piece);
    return found;
  });
}

Piece *firstDefiner(const Part &part, StringRef name) {
  auto entry = part.definers().find(name);
  if (entry == part.definers().end())
    return nullptr;
  const PieceSet &definers = entry->second;
  Piece *any = *definers.begin();
  if (definers.size() == 1)
    return any;
  auto listAll = [&] {
    return std::vector<Piece *>(definers.begin(), definers.end());
  };
  return any->part->group(llvm::hash_value(&definers), listAll).front();
}

} // namespace mlird
