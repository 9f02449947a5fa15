// A document as the reducer sees it, in any dialect: statements, what each
// needs of the others, and the functions whose signatures may change.

#ifndef MLIRD_CHECKS_REDUCE_PROGRAM_H
#define MLIRD_CHECKS_REDUCE_PROGRAM_H

#include "checks/syntax/Statement.h"

#include <optional>

namespace mlird {

class Outline;

/// A name that a statement defines, such as `%a` or the `%r:2` of two results.
struct NamedValues {
  StringRef name;
  /// One for each value. Empty if any is unknown.
  SmallVector<std::string, 1> types;
  unsigned count = 1;
  /// The types come from a syntax that mlird does not know, and may be wrong.
  bool isGuess = false;
  bool isUsed = false;
  /// An argument of one of the statement's regions, and not a result.
  bool isArgument = false;
  /// It keeps its meaning as an argument of the function around it.
  bool isHoistable = false;
};

/// Indices into `Program::nodes` and that node's `values`.
struct ValueRef {
  unsigned node = 0;
  unsigned index = 0;

  auto operator<=>(const ValueRef &) const = default;
};

struct TypedName {
  std::string name;
  std::string type;
};

/// Where a function writes its arguments and results.
struct FunctionText {
  struct Argument {
    TypedName value;
    /// With its attributes.
    std::string written;
    bool isUsed = true;
  };
  struct Returned {
    TypedName value;
    /// Unset for an argument.
    std::optional<unsigned> definer;
  };

  bool isGeneric = false;
  std::vector<Argument> arguments;
  /// Within the parentheses; or where the label goes, if `lacksLabel`.
  Range argumentList;
  bool lacksLabel = false;
  /// ` -> types`, which may be empty. In generic form, the function's type.
  Range results;
  /// Its only return, unless it has several or that cannot be rewritten.
  std::optional<unsigned> exit;
  std::vector<Returned> returned;
};

struct ProgramNode {
  const Statement *statement = nullptr;
  std::optional<unsigned> parent;
  std::vector<unsigned> children;
  /// The nearest node around it that has `asFunction`.
  std::optional<unsigned> function;
  std::unique_ptr<FunctionText> asFunction;
  SmallVector<NamedValues, 1> values;
  SmallVector<ValueRef, 2> operands;
  /// The symbols, aliases and resources that it names.
  SmallVector<unsigned, 0> named;
  bool isOp = false;
  bool isTerminator = false;
  bool definesSymbol = false;

  /// It has no operands and no regions.
  bool isConstant = false;
};

/// Valid until the document is edited.
struct Program {
  /// The outline's analysis must be current.
  explicit Program(const Outline &outline);

  /// In text order.
  std::vector<ProgramNode> nodes;
  std::vector<unsigned> roots;
};

} // namespace mlird

#endif
