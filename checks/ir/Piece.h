// What MLIR made of one statement, and how its names are bound.

#ifndef MLIRD_CHECKS_IR_PIECE_H
#define MLIRD_CHECKS_IR_PIECE_H

#include "checks/Diagnostic.h"
#include "checks/syntax/Statement.h"

#include "mlir/IR/Attributes.h"
#include "mlir/IR/Value.h"

#include <optional>

namespace mlird {

class Part;
struct Use;

/// A value or block name that a statement defines: a result, an argument of one
/// of its regions, or a label.
struct Definition {
  /// With its sigil: a slice of the statement's text.
  StringRef name;
  Piece *piece = nullptr;
  /// The region in which the name is visible.
  Body *region = nullptr;
  /// The first of `count` values. Null for a label, and if the statement was
  /// not read.
  mlir::Value value;
  /// For a label: the body that it starts.
  Body *labelled = nullptr;
  unsigned count = 1;
  /// The statement was not read, so this may as well be a use.
  bool guessed = false;
  Use *firstUse = nullptr;
  Definition *nextOfSameName = nullptr;

  /// Null if there is no such result.
  mlir::Value valueAt(unsigned number) const;
  /// In text order.
  SmallVector<Use *> uses() const;
};

/// A value or block name that a statement takes from outside itself.
struct Use {
  /// With its sigil and without `#1`: a slice of the statement's text.
  StringRef name;
  Piece *piece = nullptr;
  /// Null if the name is undefined.
  Definition *definition = nullptr;
  /// Null for a block, and if the statement was not read.
  mlir::OpOperand *operand = nullptr;
  /// The type that the statement gives it, if there is an operand.
  mlir::Type type;
  /// The result number; for a block, the index of the successor.
  unsigned number = 0;
  Use *previous = nullptr;
  Use *next = nullptr;

  bool isBlock() const { return name.starts_with("^"); }
};

enum class Reading : uint8_t {
  Parsed,
  /// It has a fault that kept it from being parsed.
  Broken,
  /// It is of, or depends on, something that mlird does not know.
  Unchecked,
};

/// What few pieces have.
struct PieceExtras {
  /// Why it is Broken: MLIR's message, and where in the statement it points.
  std::string failure;
  const char *failureAt = nullptr;
  /// MLIR went down while parsing it, and `failure` says how.
  bool crashed = false;
  /// Large constants were replaced by zeros of the same type.
  bool weightsElided = false;
  /// For an alias definition: its name with the sigil, and its value.
  StringRef alias;
  mlir::Attribute aliasedAttribute;
  mlir::Type aliasedType;
  /// The symbol that it defines, or may if it was not read, as `@name`.
  std::string symbol;
  /// The symbols (as `@name`, unquoted) and aliases that its text names.
  std::vector<std::string> mentions;
  /// The unknown dialects of its op, types and attributes.
  std::vector<std::string> unknownDialects;
  /// The dialect of the op, if that is why it is Unchecked.
  std::string uncheckedDialect;
  /// For each of the statement's bodies, the terminator that its op implies.
  std::vector<mlir::Operation *> impliedTerminators;
};

struct Piece {
  Statement *statement = nullptr;
  Part *part = nullptr;
  /// Linked into the real block, so that the IR is whole. As a rule there is
  /// one. A statement that was not read has none, or a stand-in that holds its
  /// regions.
  SmallVector<mlir::Operation *, 1> ops;
  SmallVector<Definition, 1> definitions;
  SmallVector<Use, 2> uses;
  std::unique_ptr<PieceExtras> extras;
  /// A hash of the text without its value names.
  uint64_t fingerprint = 0;
  Reading reading = Reading::Unchecked;
  /// MLIR was given the text with the edits of `readOutdated`.
  bool outdated = false;

  /// The worst of what it has to report.
  std::optional<Severity> worst;
  /// A rule or the verifier rejects the op, or its operands have other types.
  bool rejected = false;
  /// Its result types may be the fault, so uses that disagree are echoes.
  bool resultsInDoubt = false;
  /// The worst found on the op itself, before its regions and symbols.
  std::optional<Severity> worstOnEntry;
  /// Which of the part's work lists hold it.
  uint8_t queued = 0;

  /// The statement's op, or null if it was not read or is no op.
  mlir::Operation *op() const {
    return reading == Reading::Parsed && !ops.empty() ? ops.front() : nullptr;
  }
  PieceExtras &extra();
};

} // namespace mlird

#endif
