#include "checks/ir/NameTable.h"

#include "llvm/Support/xxhash.h"

namespace mlird {
namespace {

/// How many redefinitions of a name are searched for the one before a use.
constexpr unsigned maxRedefinitionsSearched = 32;

uint64_t keyOf(StringRef name) { return llvm::xxh3_64bits(name) >> 1; }

uint32_t offsetOf(const Definition &definition) {
  return definition.piece->statement->rangeOf(definition.name).begin;
}

/// Chooses among one region's definitions of a name, which start at `last`.
/// Prefers one that is not guessed, and of those the last before `offset`.
Definition *choose(Definition *last, uint32_t offset) {
  if (!last->nextOfSameName)
    return last;
  Definition *chosen = last;
  unsigned steps = 0;
  for (Definition *other = last; other && steps < maxRedefinitionsSearched;
       other = other->nextOfSameName, ++steps) {
    if (other->guessed)
      continue;
    chosen = other;
    if (offsetOf(*other) < offset)
      break;
  }
  return chosen;
}

} // namespace

void NameTable::reserve(size_t definitions) {
  byRegion.reserve(definitions);
  namesakes.reserve(definitions);
}

void NameTable::declare(Definition &definition) {
  Key key = keyOf(definition.name);
  Definition **link = &byRegion[{definition.region, key}];
  while (*link && offsetOf(**link) > offsetOf(definition))
    link = &(*link)->nextOfSameName;
  definition.nextOfSameName = std::exchange(*link, &definition);
  definition.nextNamesake = std::exchange(namesakes[key], &definition);
  if (definition.nextNamesake)
    definition.nextNamesake->previousNamesake = &definition;
  noteChange(key, definition, /*declared=*/true);
}

void NameTable::withdraw(Definition &definition) {
  Key key = keyOf(definition.name);
  auto entry = byRegion.find({definition.region, key});
  Definition **link = &entry->second;
  while (*link != &definition)
    link = &(*link)->nextOfSameName;
  *link = definition.nextOfSameName;
  if (!entry->second)
    byRegion.erase(entry);

  if (definition.nextNamesake)
    definition.nextNamesake->previousNamesake = definition.previousNamesake;
  if (definition.previousNamesake)
    definition.previousNamesake->nextNamesake = definition.nextNamesake;
  else if (definition.nextNamesake)
    namesakes[key] = definition.nextNamesake;
  else
    namesakes.erase(key);
  noteChange(key, definition, /*declared=*/false);
}

void NameTable::noteChange(Key name, const Definition &definition,
                           bool declared) {
  if (!notesChanges)
    return;
  const Statement *statement = definition.piece->statement;
  changes.push_back({name, definition.region, statement, statement->previous,
                     definition.guessed, declared});
}

bool NameTable::Change::cancels(const Change &other) const {
  return declared != other.declared && region == other.region &&
         statement == other.statement && after == other.after &&
         guessed == other.guessed;
}

void NameTable::bind(Use &use) {
  const Statement &statement = *use.piece->statement;
  use.definition = resolve(*statement.parent, use.name, statement.offset());
  if (!use.definition) {
    undefined[keyOf(use.name)].insert(use.piece);
    return;
  }
  // A use with the wrong type goes second in the list, so that a search for a
  // use with the right type ends at once.
  mlir::Value value = use.definition->valueAt(use.number);
  use.previous =
      value && value.getType() != use.type ? use.definition->firstUse : nullptr;
  use.next = std::exchange(
      use.previous ? use.previous->next : use.definition->firstUse, &use);
  if (use.next)
    use.next->previous = &use;
}

void NameTable::unbind(Use &use) {
  if (Definition *definition = std::exchange(use.definition, nullptr)) {
    (use.previous ? use.previous->next : definition->firstUse) = use.next;
    if (use.next)
      use.next->previous = use.previous;
    return;
  }
  auto users = undefined.find(keyOf(use.name));
  if (users != undefined.end() && users->second.erase(use.piece) &&
      users->second.empty())
    undefined.erase(users);
}

void NameTable::takeAffected(function_ref<void(Piece &)> visit) {
  llvm::sort(changes, [](const Change &left, const Change &right) {
    return left.name < right.name;
  });
  for (ArrayRef<Change> left = changes; !left.empty();) {
    ArrayRef<Change> sameName = left.take_while(
        [&](const Change &change) { return change.name == left[0].name; });
    // Most edits remove a name and declare it again. Skip those, since a name
    // like `%0` may be defined in every function, and all would be visited.
    if (sameName.size() != 2 || !sameName[0].cancels(sameName[1]))
      visitAffected(sameName, visit);
    left = left.drop_front(sameName.size());
  }
  changes.clear();
}

void NameTable::visitAffected(ArrayRef<Change> sameName,
                              function_ref<void(Piece &)> visit) const {
  llvm::SmallPtrSet<const Body *, 4> changed;
  llvm::SmallPtrSet<const Body *, 8> around;
  for (const Change &change : sameName) {
    changed.insert(change.region);
    for (const Body *region = change.declared ? change.region : nullptr;
         region && around.insert(region).second;)
      region = enclosingRegion(*region);
  }
  auto liesInChanged = [&](const Body *region) {
    while (region && !changed.contains(region))
      region = enclosingRegion(*region);
    return region != nullptr;
  };
  Key key = sameName.front().name;
  if (auto users = undefined.find(key); users != undefined.end())
    for (Piece *user : users->second)
      if (liesInChanged(user->statement->parent->region))
        visit(*user);
  for (Definition *other = namesakes.lookup(key); other;
       other = other->nextNamesake) {
    if (!around.contains(other->region) && !liesInChanged(other->region))
      continue;
    visit(*other->piece);
    for (Use *use = other->firstUse; use; use = use->next)
      visit(*use->piece);
  }
}

Definition *NameTable::lastIn(const Body &region, StringRef name) const {
  return byRegion.lookup({&region, keyOf(name)});
}

Definition *NameTable::resolve(const Body &body, StringRef name,
                               uint32_t offset) const {
  Key key = keyOf(name);
  Definition *guess = nullptr;
  for (const Body *region = body.region; region;
       region = enclosingRegion(*region)) {
    if (Definition *last = byRegion.lookup({region, key})) {
      Definition *found = choose(last, offset);
      if (!found->guessed)
        return found;
      guess = guess ? guess : found;
    }
    if (name.starts_with("^"))
      break;
  }
  return guess;
}

void NameTable::visitNamesakes(StringRef name,
                               function_ref<void(Definition &)> visit) const {
  for (Definition *definition = namesakes.lookup(keyOf(name)); definition;
       definition = definition->nextNamesake)
    visit(*definition);
}

const PieceSet *NameTable::undefinedUsers(StringRef name) const {
  auto users = undefined.find(keyOf(name));
  return users == undefined.end() ? nullptr : &users->second;
}

} // namespace mlird
