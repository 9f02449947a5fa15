// Everything that is checked about one statement, in order. The checks keep
// nothing, so a report can run them again.

#ifndef MLIRD_CHECKS_ENGINE_STATEMENTCHECKS_H
#define MLIRD_CHECKS_ENGINE_STATEMENTCHECKS_H

#include "checks/ir/Piece.h"

namespace mlird {

class CleanOps;
class RuleContext;
enum class Detail : uint8_t;

struct EntryResult {
  Verdict verdict = Verdict::Unverified;
  /// The verdict may change with any edit to the function around the statement.
  bool dependsOnFunction = false;
  SmallVector<Fact, 1> facts;
};

/// Checks the text, the names, the rules and the verifier. This leaves the
/// piece's own verdict open, so call `setEntryVerdict` afterwards.
/// `clean` spares an op the rules and the verifier if its twin has passed them.
EntryResult checkOnEntry(RuleContext &ctx, CleanOps *clean = nullptr);
/// Also gives the piece's users its results or stand-ins, as the verdict asks.
void setEntryVerdict(Piece &piece, Verdict verdict);

/// Checks terminators, regions and symbols, once the statements within are
/// checked.
Verdict checkOnExit(RuleContext &ctx);
bool hasExitChecks(const Piece &piece);

/// Runs the rules of a valid op again, with what its scope may assume. This
/// gives no hints, and changes no verdict.
void checkUnderAssumptions(RuleContext &ctx);

/// Runs the checks of a flagged piece again, for what they have to say.
std::vector<Diagnostic> diagnose(Piece &piece, Detail detail);

struct HiddenFinding {
  Piece *piece;
  Diagnostic diagnostic;
};

/// The errors that are not reported because the piece is rejected: the
/// verifier's about another aspect of its op, and uses that give a result
/// another type. They matter once the user has silenced the piece's own.
std::vector<HiddenFinding> diagnoseHidden(Piece &piece, Detail detail);

} // namespace mlird

#endif
