// What a name in the text stands for, and where else it is written.

#ifndef MLIRD_CHECKS_QUERIES_NAVIGATION_H
#define MLIRD_CHECKS_QUERIES_NAVIGATION_H

#include "checks/syntax/Lexer.h"

#include <optional>
#include <vector>

namespace mlird {

class Analysis;
class StatementText;
struct Body;
struct Definition;
struct Piece;

enum class NameKind : uint8_t { Value, Block, Symbol, Alias };

/// Something that has a name. Valid as long as the analysis is.
struct Entity {
  NameKind kind = NameKind::Value;
  /// The statement that defines the name.
  Piece *piece = nullptr;
  /// Null for symbols, aliases and local values.
  Definition *definition = nullptr;
  /// For a local value: its first mention. A value is local if no other
  /// statement can see it, so that the linker does not know it: an argument of
  /// a declaration, or of a region that the outline did not cut into
  /// statements.
  StringRef local;

  bool operator==(const Entity &) const = default;
};

struct Mention {
  Entity entity;
  Token token;

  /// With the sigil, and without a result number.
  Range range() const;
};

/// With its sigil; a symbol without quotes.
StringRef nameOf(const Entity &entity);

/// What `token`, one of those of `text`, stands for. Nothing if it is no name,
/// or is undefined.
std::optional<Entity> resolve(const StatementText &text, const Token &token);

/// The `@a` of an `@a::` that `tokens` end in; else null.
const Token *qualifierAtEnd(ArrayRef<Token> tokens);

/// The name that holds or ends at `offset`.
std::optional<Mention> mentionAt(Analysis &analysis, uint32_t offset);

/// The canonical one among definitions that are a single name to the user.
/// There can be several: `stablehlo.while` defines a name in both its regions,
/// and a statement that was not parsed may define any name that it holds, in
/// each of its regions.
Definition *settle(Definition *definition);

/// Like `findSymbol`, but skips a statement that is more likely a call than a
/// definition.
Piece *findVisibleSymbol(const Body &body, StringRef name);

/// Whether the statement defines a symbol, as far as can be told.
bool definesSymbol(const Piece &piece);

/// The name where it is defined.
Range definitionRange(const Entity &entity);

/// Every mention, the definition included, in text order.
std::vector<Mention> mentionsOf(const Entity &entity);

} // namespace mlird

#endif
