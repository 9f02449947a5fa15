#include "checks/ir/SourceOrigin.h"

#include "checks/ir/Names.h"
#include "checks/syntax/TokenCursor.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace mlird {

namespace {

/// The most names, and the most places, that are kept.
constexpr size_t maxEntries = 32;
/// Bounds the recursion.
constexpr size_t maxAliases = 256;

std::string unquote(const Token &string) {
  return symbolKey(string.text).substr(1);
}

class OriginReader {
public:
  void read(const StatementText &text, Range range);

  SourceOrigin origin;

private:
  void readPlace(TokenCursor &cursor);
  void readAlias(const Part &part, StringRef name);
  void keepPendingName();

  /// The name in `"name"(`, until it is clear what the brackets hold.
  std::string pendingName;
  llvm::SmallPtrSet<const Piece *, 8> seenAliases;
};

void OriginReader::keepPendingName() {
  std::string name = std::exchange(pendingName, {});
  if (!name.empty() && origin.names.size() < maxEntries &&
      !llvm::is_contained(origin.names, name))
    origin.names.push_back(std::move(name));
}

/// Passes `"file":line` and any `:column`.
void OriginReader::readPlace(TokenCursor &cursor) {
  // The first name is the op's own. A later one around a place is a function's.
  if (origin.names.empty())
    keepPendingName();
  SourcePlace place{.file = unquote(*cursor),
                    .function = std::exchange(pendingName, {})};
  cursor.step();
  for (unsigned *number : {&place.line, &place.column})
    if (cursor.consume(':') && !cursor->text.getAsInteger(10, *number))
      cursor.step();
  auto isSame = [&](const SourcePlace &other) {
    return other.file == place.file && other.line == place.line &&
           other.column == place.column;
  };
  if (origin.places.size() < maxEntries && llvm::none_of(origin.places, isSame))
    origin.places.push_back(std::move(place));
}

void OriginReader::readAlias(const Part &part, StringRef name) {
  const Piece *alias = findAlias(part, name);
  if (!alias || seenAliases.size() >= maxAliases)
    return;
  if (!seenAliases.insert(alias).second)
    return pendingName.clear();
  StatementText text(*alias->statement);
  if (std::optional<Range> range = text.location())
    read(text, *range);
}

void OriginReader::read(const StatementText &text, Range range) {
  for (TokenCursor cursor(text, text.tokensIn(range)); cursor;) {
    if (cursor->is(TokenKind::String) && cursor.peek(1).is(':')) {
      readPlace(cursor);
      continue;
    }
    if (cursor->is(TokenKind::Hash))
      readAlias(*text.statement().piece->part, cursor->text);
    if (!cursor->is('('))
      keepPendingName();
    if (cursor->is(TokenKind::String))
      pendingName = unquote(*cursor);
    // The metadata of `fused<...>` may hold any string.
    if (cursor->is('<'))
      cursor.skip();
    else
      cursor.step();
  }
  keepPendingName();
}

} // namespace

SourceOrigin readSourceOrigin(const StatementText &text, Range range) {
  OriginReader reader;
  reader.read(text, range);
  return std::move(reader.origin);
}

} // namespace mlird
