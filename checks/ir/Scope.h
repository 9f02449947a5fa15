// A scope is the IR of one Body of the outline. It owns the body's block, which
// outlives edits to the op around it.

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
  /// The enclosing scope. Unlike the outline's links, this stays valid during
  /// an edit.
  Scope *parent = nullptr;
  mlir::Block *block = nullptr;
  /// The terminator that the owner's custom syntax leaves implicit, if any. It
  /// is in the block only while no terminator is written there.
  mlir::Operation *impliedTerminator = nullptr;

  // The owner's full op name, and the dialect of names without one in this
  // scope. Both come from the text, so they are set even if it does not parse.

  std::string ownerName;
  std::string defaultDialect;
  /// The owner is an unknown op, so `defaultDialect` is only a guess.
  bool defaultIsGuess = false;
  /// The top level, or the body of something like a module.
  bool holdsSymbols = false;

  /// The result of `isBlock(*body)` when the owner was parsed.
  bool wasBlock = true;
  /// How many statements in it, at any depth, were not parsed.
  unsigned unread = 0;
  /// How many statements in it, at any depth, are not Valid. This includes
  /// those that were not parsed.
  unsigned notValid = 0;

  // See flow/Assumptions.h.

  /// What the callers, or the loops around it, settle about its symbols.
  Substitution assumed;
  /// A condition may keep it from running, though its function runs.
  bool isGuarded = false;

  /// Sets the fields from `ownerName` to `wasBlock` from the owner's text.
  void describeOwner(mlir::MLIRContext &context);
};

/// The outermost scope around `scope` that is not a module's, usually the body
/// of a function. If `scope` is the body of a module, that scope.
const Scope &outermostInModule(const Scope &scope);

/// The op's name with its dialect, for a statement in `scope`.
std::string qualifiedName(const OpSpelling &op, const Scope &scope);

} // namespace mlird

#endif
