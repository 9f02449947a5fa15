// Which functions call which. Any op that names a function counts as a call, so
// this covers launches, dispatches and the calls of unknown dialects.

#ifndef MLIRD_CHECKS_QUERIES_CALLHIERARCHY_H
#define MLIRD_CHECKS_QUERIES_CALLHIERARCHY_H

#include "checks/queries/Symbols.h"

namespace mlird {

/// The function that is named at `offset`, or by the op that stands there.
std::optional<DocumentSymbol> functionAt(Analysis &analysis, uint32_t offset);

/// The statement of a caller or callee that an earlier answer gave, with its
/// name at `offset`. Edits may have moved it since. Null if it is gone.
const Statement *findCallItem(Analysis &analysis, StringRef name,
                              uint32_t offset);

struct Calls {
  /// The caller of incoming calls, or the callee of outgoing ones.
  DocumentSymbol other;
  /// The callee's name in each call.
  std::vector<Range> sites;
};

/// Both are in the order of the first calls.
std::vector<Calls> incomingCalls(const Statement &callee);
std::vector<Calls> outgoingCalls(const Statement &caller);

} // namespace mlird

#endif
