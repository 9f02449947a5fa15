// A piece is the parsed form of one statement: its ops, the names that it
// defines and uses, and the results of its checks.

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
  /// not parsed.
  mlir::Value value;
  /// For a label: the body that it starts.
  Body *labelled = nullptr;
  unsigned count = 1;
  /// The statement was not parsed, so the name may really be a use.
  bool guessed = false;
  Use *firstUse = nullptr;
  /// The previous definition of this name in the same region.
  Definition *nextOfSameName = nullptr;
  /// Links all definitions of this name in the part, in no order.
  Definition *previousNamesake = nullptr;
  Definition *nextNamesake = nullptr;

  /// Null if there is no such result.
  mlir::Value valueAt(unsigned number) const;
  /// In text order.
  SmallVector<Use *> uses() const;
  /// Stops at the first use that fails `test`. Prefer this to `uses`, which
  /// sorts: a constant may be used throughout a model.
  bool allUses(function_ref<bool(const Use *)> test) const;
};

/// A value or block name that a statement takes from outside itself.
struct Use {
  /// With its sigil and without `#1`: a slice of the statement's text.
  StringRef name;
  Piece *piece = nullptr;
  /// Null if the name is undefined.
  Definition *definition = nullptr;
  /// Null for a block, and if the statement was not parsed.
  mlir::OpOperand *operand = nullptr;
  /// The type that the statement writes for the value, if there is an operand.
  mlir::Type type;
  /// The result number; for a block, the index of the successor.
  unsigned number = 0;
  /// The statement was not parsed, and its text leaves open whether this is a
  /// use.
  bool guessed = false;
  Use *previous = nullptr;
  Use *next = nullptr;

  bool isBlock() const { return name.starts_with("^"); }
};

enum class Reading : uint8_t {
  Parsed,
  /// The statement has a fault that kept it from being parsed.
  Broken,
  /// The statement was not parsed, because it needs something that mlird does
  /// not know, such as a dialect.
  Unchecked,
};

/// What kept a statement from being parsed.
enum class ParseFailure : uint8_t {
  None,
  Syntax,
  /// MLIR's parser did not find the alias `lackedName`.
  UndefinedAlias,
  /// MLIR's parser met `lackedName` where the name of an op should stand.
  UnknownWord,
  UnknownOp,
  TooDeep,
  /// A rule of the stage BeforeParser rejected the statement.
  Rule,
};

/// What MLIR's parser made for one of a statement's bodies.
struct PieceBody {
  Scope *scope = nullptr;
  /// The parser's block. `Module::place` replaces it with the scope's block.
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

/// The fields that few pieces need, kept apart so that a Piece stays small.
struct PieceExtras {
  ParseFailure failureKind = ParseFailure::None;
  /// The op's full name, if the statement was not parsed.
  std::string opName;
  /// For a Broken piece: MLIR's message, and where in the statement it points.
  std::string failure;
  const char *failureAt = nullptr;
  /// The alias or op name that MLIR did not find, without its sigil.
  std::string lackedName;
  /// MLIR crashed while parsing the statement, and `failure` says how.
  bool crashed = false;
  /// Large constants were replaced by zeros of the same type.
  bool weightsElided = false;
  /// For an alias definition: its name with the sigil, and its value.
  StringRef alias;
  mlir::Attribute aliasedAttribute;
  mlir::Type aliasedType;
  /// The symbol that the statement defines, as `@name`. A guess if the
  /// statement was not parsed.
  std::string symbol;
  /// The symbols (as `@name`, unquoted), aliases and distinct attributes that
  /// its text names.
  std::vector<std::string> mentions;
  std::vector<DistinctUse> distincts;
  /// Where the name of each op after the first is written, in the statement.
  std::vector<const char *> laterOpNames;
  /// The op's parser hides outer values from its regions, which may therefore
  /// reuse their names.
  bool hidesOuterNames = false;
  /// The aliases in `loc(#alias)`, which may be defined later.
  std::vector<StringRef> locationAliases;
  /// The unknown dialects of its op, types and attributes. One that is read
  /// from TableGen counts for its types and attributes, which MLIR holds as
  /// text.
  std::vector<std::string> unknownDialects;
  /// The op's dialect, if the op is unchecked because that dialect is unknown.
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
  /// The scopes around the piece count it in `Scope::notValid`.
  bool countedAsNotValid = false;
  /// Which of the scheduler's sets of flagged pieces holds it.
  std::optional<Severity> flaggedAs;
  /// Set if the piece must be checked again after any edit within an enclosing
  /// statement, usually a function. Holds that statement, or null for the top
  /// level.
  std::optional<const Statement *> watchedUnit;
};

struct Piece {
  /// Null once an edit has removed or changed the statement.
  Statement *statement = nullptr;
  Part *part = nullptr;
  Scope *scope = nullptr;
  /// The statement's ops, usually one, which are linked into the scope's block.
  /// A statement that was not parsed has none, or an opaque op for its regions.
  SmallVector<mlir::Operation *, 1> ops;
  SmallVector<Definition, 1> definitions;
  SmallVector<Use, 2> uses;
  std::unique_ptr<PieceExtras> extras;
  /// A hash of the text without its value names.
  uint64_t fingerprint = 0;
  Reading reading = Reading::Unchecked;
  /// The statement is in outdated syntax, which was rewritten for MLIR's
  /// parser.
  bool outdated = false;

  /// The op's name has no dialect, so its meaning depends on the enclosing op.
  bool hasBareName = false;

  CheckResult checks;
  LinkState link;
  ScheduleState schedule;

  /// The statement's op, or null if it was not parsed or is not an op.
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
