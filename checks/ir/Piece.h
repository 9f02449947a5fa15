// What MLIR made of one statement, and how its names are bound.

#ifndef MLIRD_CHECKS_IR_PIECE_H
#define MLIRD_CHECKS_IR_PIECE_H

#include "checks/ir/Verdict.h"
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
  /// The one before it in the same region.
  Definition *nextOfSameName = nullptr;
  /// All of this name in the part, in no order.
  Definition *previousNamesake = nullptr;
  Definition *nextNamesake = nullptr;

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
  /// The statement was not read, and its text leaves open whether this is a
  /// use.
  bool guessed = false;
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

/// What kept a statement from being parsed.
enum class Obstacle : uint8_t {
  None,
  Syntax,
  /// MLIR's parser did not find the alias `lackedName`.
  UndefinedAlias,
  /// MLIR's parser met `lackedName` where the name of an op should stand.
  UnknownWord,
  UnknownOp,
  TooDeep,
  /// A rule of the stage BeforeParser.
  Rule,
};

/// What MLIR's parser made for one of a statement's bodies.
struct PieceBody {
  Scope *scope = nullptr;
  /// Gives way to the scope's block when the piece is placed.
  mlir::Block *parsedBlock = nullptr;
  mlir::Operation *impliedTerminator = nullptr;
};

/// A `distinct[id]<value>` that MLIR has read.
struct DistinctUse {
  /// `distinct[id]`, as it is listed among the piece's mentions.
  std::string name;
  uint64_t id = 0;
  mlir::Attribute value;
};

/// What few pieces have.
struct PieceExtras {
  Obstacle obstacle = Obstacle::None;
  /// The op's full name, if it was not read.
  std::string opName;
  /// Why it is Broken: MLIR's message, and where in the statement it points.
  std::string failure;
  const char *failureAt = nullptr;
  /// Without its sigil.
  std::string lackedName;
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
  /// The symbols (as `@name`, unquoted), aliases and distinct attributes that
  /// its text names.
  std::vector<std::string> mentions;
  std::vector<DistinctUse> distincts;
  /// Where the name of each op after the first is written, in the statement.
  std::vector<const char *> laterOpNames;
  /// Its regions may define the names of values outside them anew.
  bool hidesOuterNames = false;
  /// The aliases in `loc(#alias)`, which may be defined later.
  std::vector<StringRef> locationAliases;
  /// The unknown dialects of its op, types and attributes. One that is read
  /// from TableGen counts for its types and attributes, which MLIR holds as
  /// text.
  std::vector<std::string> unknownDialects;
  /// The dialect of the op, if that is why it is Unchecked.
  std::string uncheckedDialect;
  /// The dialect of the op, if it is known but some of its syntax is C++. The
  /// statement is then Unchecked, or was parsed by a guess at that syntax.
  std::string partlyCheckedDialect;
  std::vector<PieceBody> bodies;
  /// The symbols that stand for what is not known of its regions' arguments.
  llvm::DenseMap<mlir::Value, Fact> argumentFacts;
};

/// Only the Linker reads and writes this.
struct LinkState {
  /// The piece's place in the linker's list.
  uint32_t index = 0;
  bool awaitsBinding = false;
  bool isIndexed = false;
};

/// Only the Scheduler reads and writes this.
struct ScheduleState {
  bool queuedForEntry = false;
  bool queuedForExit = false;
  bool queuedForAssumptions = false;
  /// The scopes around it count it in `Scope::notValid`.
  bool countedAsNotValid = false;
  /// Which of the scheduler's sets of flagged pieces holds it.
  std::optional<Severity> flaggedAs;
  /// Set if any edit within a statement has it checked again: to that
  /// statement, or to null for the top level.
  std::optional<const Statement *> watchedUnit;
};

struct Piece {
  /// Null once it is retired.
  Statement *statement = nullptr;
  Part *part = nullptr;
  Scope *scope = nullptr;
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

  /// Its op's name lacks a dialect, and so depends on the op around it.
  bool hasBareName = false;

  CheckResult checks;
  LinkState link;
  ScheduleState schedule;

  /// The statement's op, or null if it was not read or is no op.
  mlir::Operation *op() const {
    return reading == Reading::Parsed && !ops.empty() ? ops.front() : nullptr;
  }
  bool isPartlyChecked() const {
    return extras && !extras->partlyCheckedDialect.empty();
  }
  PieceExtras &extra();
};

/// Where the name is written.
inline Range rangeOf(const Use &use) {
  return use.piece->statement->rangeOf(use.name);
}

inline Range rangeOf(const Definition &definition) {
  return definition.piece->statement->rangeOf(definition.name);
}

} // namespace mlird

#endif
