// The analysis's side of a body: its block, which outlives edits to the op
// around it.

#ifndef MLIRD_CHECKS_IR_SCOPE_H
#define MLIRD_CHECKS_IR_SCOPE_H

#include "checks/base/SizeFunctions.h"
#include "checks/syntax/Statement.h"

#include <string>

namespace mlir {
class Block;
class MLIRContext;
class Operation;
} // namespace mlir

namespace mlird {

class Part;
struct OpSpelling;

struct Scope {
  Body *body = nullptr;
  Part *part = nullptr;
  /// That of the owner's body. Unlike the tree's links, it is valid in an edit.
  Scope *parent = nullptr;
  mlir::Block *block = nullptr;
  /// The one that the owner's syntax leaves out. In the block while needed.
  mlir::Operation *impliedTerminator = nullptr;

  // What the owner's name says, even if the owner was not read.

  std::string ownerName;
  std::string defaultDialect;
  /// The owner is unknown, and so is the meaning of a name without a dialect.
  bool defaultIsGuess = false;
  /// The top level, or the body of something like a module.
  bool holdsSymbols = false;

  /// What `isBlock` said when the owner was read.
  bool wasBlock = true;
  /// How many statements in it, at any depth, were not parsed.
  unsigned unread = 0;
  /// How many lack the verdict Valid. That includes those not parsed.
  unsigned notValid = 0;

  // See flow/Assumptions.h.

  /// What the callers, or the loops around it, settle about its symbols.
  Substitution assumed;
  /// A condition may keep it from running, though its function runs.
  bool isGuarded = false;

  /// Takes the above from the owner's text.
  void describeOwner(mlir::MLIRContext &context);
};

/// The op's name with its dialect, for a statement in `scope`.
std::string qualifiedName(const OpSpelling &op, const Scope &scope);

} // namespace mlird

#endif
