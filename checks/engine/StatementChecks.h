// Runs all checks of one statement, in order. The checks store nothing, so a
// report can run them again to get their messages.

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

/// Checks the text, the names, the rules and the verifier. This does not set
/// the piece's verdict, so call `setEntryVerdict` afterwards. The rules and the
/// verifier are skipped if `clean` knows that an identical op has passed them.
EntryResult checkOnEntry(RuleContext &ctx, CleanOps *clean = nullptr);
/// Stores the verdict, and reconnects the piece's users: to its real results if
/// it is valid, and to stand-ins otherwise.
void setEntryVerdict(Piece &piece, Verdict verdict);

/// Checks terminators, regions and symbols, once the statements within are
/// checked.
Verdict checkOnExit(RuleContext &ctx);
bool hasExitChecks(const Piece &piece);

/// Runs the rules of a valid op again, with what its scope may assume. This
/// gives no hints, and changes no verdict.
void checkUnderAssumptions(RuleContext &ctx);

/// Runs the checks of a flagged piece again, and returns their diagnostics.
std::vector<Diagnostic> diagnose(Piece &piece, Detail detail);

struct HiddenFinding {
  Piece *piece;
  Diagnostic diagnostic;
};

/// The errors that go unreported while the piece is rejected: the verifier's
/// error about another aspect of its op, and uses that give a result another
/// type. They are needed once the user has silenced the piece's own error.
std::vector<HiddenFinding> diagnoseHidden(Piece &piece, Detail detail);

} // namespace mlird

#endif
