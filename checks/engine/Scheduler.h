// Works out which pieces of a part an edit reaches, and checks them. Entry
// checks run down the text. Exit checks need an op's regions checked, so they
// run back up it. A function is checked after those whose facts it needs.

#ifndef MLIRD_CHECKS_ENGINE_SCHEDULER_H
#define MLIRD_CHECKS_ENGINE_SCHEDULER_H

#include "checks/engine/AssumptionPass.h"
#include "checks/engine/CleanOps.h"
#include "checks/ir/Linker.h"

#include <array>

namespace mlird {

class Scheduler : public LinkListener {
public:
  explicit Scheduler(Part &part) : part(part) {}

  void retiring(Piece &piece) override;
  void bound(Piece &piece) override;
  /// Queues the old pieces whose checks may depend on the changes.
  void queueConsequences(LinkChanges changes);
  /// Checks all that is queued, and adds those pieces to `checked`.
  void run(std::vector<Piece *> *checked);

  /// The pieces whose most severe finding has this severity.
  const OrderedPieces &flagged(Severity severity) const {
    return flaggedPieces[static_cast<size_t>(severity)];
  }

private:
  void queueDependents(const Piece &owner);
  void queueWatchers(const Statement *unit);
  void queueEntry(Piece &piece);
  void queueExit(Piece &piece);
  Piece *nextEntry();
  void checkEntry(Piece &piece);
  void queueReadersOfFacts(Piece &piece);
  void checkExit(Piece &piece, std::vector<Piece *> *checked);
  void setWatched(Piece &piece, bool watched);
  void setFlagged(Piece &piece, std::optional<Severity> severity);
  void recount(Piece &piece);

  Part &part;
  std::array<OrderedPieces, 3> flaggedPieces;
  /// The pieces to check again after any edit within a function, keyed by their
  /// ScheduleState::watchedUnit.
  llvm::DenseMap<const Statement *, PieceSet> watchers;
  CleanOps cleanOps;
  OrderedQueue<Piece> entries;
  /// The entries that wait for callees, by the height of their function.
  std::map<unsigned, OrderedQueue<Piece>> waiting;
  OrderedQueue<Piece> exits;
  CallGraph calls;
  AssumptionPass assumptions{part, calls};
};

} // namespace mlird

#endif
