// Where an op hands values to another place, which must expect just so many, of
// just those types: a yield and its loop, a return and its function, a branch
// and its block, a call and its callee. MLIR's interfaces tell of these, so
// they are found in every dialect.

#ifndef MLIRD_CHECKS_RULES_CONTROL_HANDOVER_H
#define MLIRD_CHECKS_RULES_CONTROL_HANDOVER_H

#include "checks/fixes/OperandLists.h"

namespace mlird {

/// What one place expects.
struct Receiver {
  struct Slot {
    mlir::Type type;
    /// The result or argument that takes the value, if there is one.
    mlir::Value value;
    /// Where the type is written, or else the name.
    Range place;
  };

  /// Subject and verb, as in "the loop carries" or "@f takes".
  std::string phrase;
  Range place;
  SmallVector<Slot> slots;
  /// Set if the slots are the results in this function's header.
  Piece *function = nullptr;

  SmallVector<mlir::Type> types() const;
};

struct Handover {
  /// Null for a terminator that the syntax implies, at the end of `body`.
  Piece *sender = nullptr;
  const Body *body = nullptr;
  OperandList list;
  SmallVector<mlir::Type> passed;
  Receiver receiver;
};

/// Values that the op declares, and that must have the types of something else:
/// the arguments of a block, or the op's results.
struct Declaration {
  SmallVector<mlir::Value> values;
  /// Null for results.
  const Body *body = nullptr;
  /// What gives the types, as in "@f returns".
  Receiver model;
};

/// Those of the op, and of the terminators in its regions, that disagree.
struct Mismatches {
  SmallVector<Handover, 1> handovers;
  SmallVector<Declaration, 1> declarations;
};
Mismatches findMismatches(const OpContext &ctx);

/// What the op asks of the terminators of a region, whichever those are.
Receiver receiverOfTerminators(const OpContext &owner, mlir::Region &region);
/// The op that ends a block of the owner, as `body` should write it. Empty if
/// its dialect has none by a customary name.
std::string terminatorName(const Body &body);

} // namespace mlird

#endif
