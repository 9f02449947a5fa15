// One quick pass over a statement's tokens, which collects all that is needed
// to hand the statement to MLIR's parser.

#ifndef MLIRD_CHECKS_IR_PRESCAN_H
#define MLIRD_CHECKS_IR_PRESCAN_H

#include "checks/ir/LongList.h"
#include "checks/syntax/Lexer.h"
#include "checks/syntax/Statement.h"

#include "llvm/ADT/SmallString.h"

#include <optional>

namespace mlird {

enum class StatementKind : uint8_t {
  Op,
  Alias,
  /// `{-# ... #-}`
  Metadata,
  /// A `}` or a label that belongs to nothing.
  Stray,
};

StatementKind kindOf(const Statement &statement);

/// The op's name as written, without quotes.
struct OpSpelling {
  StringRef name;
  bool generic = false;

  bool isBare() const { return !generic && !name.contains('.'); }
};

OpSpelling opSpellingOf(const Statement &statement);

struct ValueMention {
  Token token;
  /// For a result, how many values it names; else the number after `#`.
  unsigned number = 0;
  /// The punctuation character that follows the name, if there is one.
  char follower = '\0';
  const Segment *segment = nullptr;
};

/// A constant whose elements need not be decoded.
struct Weights {
  Range range;
  /// The size of the data. 0 for a `dense_resource`, whose data is elsewhere.
  size_t bytes = 0;
  /// The index in `Prescan::lists`, if the weights are written as a list.
  std::optional<size_t> list;
};

/// `distinct[id]<`, which starts a distinct attribute.
struct DistinctMention {
  Range range;
  uint64_t id = 0;
  /// The dialect of the attribute or type that it lies in, if any.
  StringRef enclosingDialect;
};

struct Prescan {
  explicit Prescan(const Statement &statement);

  /// Whether the op's name directly follows a result, as in `%0q = ...`, which
  /// MLIR reads as `%0` and `q`.
  bool nameTouchesResult() const {
    return !results.empty() && opToken.is(TokenKind::Word) &&
           results.back().token.range().end == opToken.offset;
  }

  const Statement &statement;
  StatementKind kind;
  Token opToken;
  OpSpelling op;
  SmallVector<ValueMention, 1> results;
  /// Whether `=` follows the results.
  bool hasEquals = false;
  /// Where letters first run on from a numbered value, as in `%0q`.
  std::optional<uint32_t> strayLetters;
  /// All other values, in order.
  SmallVector<ValueMention, 4> values;
  SmallVector<Token, 0> successors;
  SmallVector<Token, 0> symbols;
  SmallVector<Token, 2> aliases;
  /// The aliases in `loc(#alias)`, which may be defined later.
  SmallVector<Token, 1> locationAliases;
  /// The types and attributes that name a dialect, with its name.
  SmallVector<std::pair<StringRef, Token>, 2> dialects;
  SmallVector<Weights, 0> weights;
  SmallVector<LongList, 0> lists;
  SmallVector<DistinctMention, 0> distincts;
  /// The text without the names of values and locations, and without weights.
  /// Statements with the same pattern and aliases parse to the same op.
  llvm::SmallString<256> pattern;
};

} // namespace mlird

#endif
