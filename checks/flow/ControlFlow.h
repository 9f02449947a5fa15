// Carries facts through calls, branches and loops.
//
// A region is checked once, with a symbol for each thing that is not known of
// its arguments. What it gives back is then a summary in terms of those
// symbols, and the op that runs it puts its own operands in their place.

#ifndef MLIRD_CHECKS_FLOW_CONTROLFLOW_H
#define MLIRD_CHECKS_FLOW_CONTROLFLOW_H

#include "checks/base/SizeFunctions.h"
#include "checks/ops/OpContext.h"

namespace mlird {

bool isFunction(const Piece &piece);
/// The function whose body `scope` is, or lies in. Null if there is none.
Piece *functionAround(const Scope &scope);
/// The function that the op calls, if that has a body and the call's types.
Piece *findCallee(const OpContext &call);
/// The last statement of the body, if that hands values to the op around it.
Piece *findReturn(const Body &body);

/// The arguments of a block, and the operands that give them their values.
struct Handover {
  mlir::ValueRange arguments;
  /// The statement that has the operands.
  Piece *giver = nullptr;
  mlir::ValueRange values;
};

/// How values go round a loop. Each handover has as many values as arguments.
struct LoopView {
  Handover start;
  /// From the end of a round to the same arguments as `start`.
  Handover repeat;
  /// From the condition to the body, if the loop has the two.
  std::optional<Handover> proceed;
  /// As many as the op has results. `proceed`'s giver has them, if any.
  mlir::ValueRange results;
};
/// Nothing for other ops, and for a loop whose regions are not whole.
std::optional<LoopView> viewLoop(const OpContext &ctx);

/// Binds the symbols of `arguments`, which belong to a region of `owner`, to
/// what `giver` knows of `values`.
void bindArguments(Substitution &bound, const Piece &owner,
                   mlir::ValueRange arguments, const OpContext &giver,
                   mlir::ValueRange values);

/// What the symbols of a loop's arguments stand for in every round, given what
/// `ctx` knows of its operands and what `outer` assumes.
Substitution findInvariants(const OpContext &ctx, const LoopView &loop,
                            const Substitution &outer);

/// Whether the op is the kind of terminator that `findReturn` finds, within an
/// op that flow follows.
bool handsBack(const OpContext &ctx);
/// For such a terminator, what is known of its operands; for a function, of
/// what it returns; for an op with a Control, of its results. None, or one for
/// each. They may be less exact than the types, or contradict them.
SmallVector<Fact, 1> inferControlFacts(const OpContext &ctx);

} // namespace mlird

#endif
