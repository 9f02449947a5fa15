// Keeps the assumptions of each scope up to date, and checks the ops under
// them; see flow/Assumptions.h. It runs once the facts are settled, from
// callers to callees and down the text.

#ifndef MLIRD_CHECKS_ENGINE_ASSUMPTIONPASS_H
#define MLIRD_CHECKS_ENGINE_ASSUMPTIONPASS_H

#include "checks/engine/CallGraph.h"
#include "checks/ir/Part.h"

#include <map>

namespace mlird {

class AssumptionPass {
public:
  AssumptionPass(Part &part, const CallGraph &calls)
      : part(part), calls(calls) {}

  /// For a piece whose entry was checked.
  void noteChecked(Piece &piece);
  void noteRetiring(Piece &piece);
  /// `visit` gets the pieces whose findings may have changed.
  void run(function_ref<void(Piece &)> visit);

private:
  void noteMentions(const Piece &piece);
  void queueIfAffected(Piece &piece);
  void queue(Piece &piece);
  void queueFunctions(StringRef symbol);
  Substitution assumeOfCallers(const Piece &function) const;
  void updateScopes(Piece &owner);
  void updatePassed(Piece &call);
  /// Returns whether it has findings, or had some.
  bool check(Piece &piece);

  Part &part;
  const CallGraph &calls;
  /// By the height of the function, the highest first.
  std::map<unsigned, OrderedQueue<Piece>, std::greater<>> pending;
  llvm::DenseMap<const Piece *, Shape> passedByCall;
  /// The symbols that have gained or lost a mention.
  std::vector<std::string> mentioned;
};

} // namespace mlird

#endif
