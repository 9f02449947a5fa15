// What a rule's check is given: the statement to look at, and somewhere to
// report.
//
// A check runs whenever an edit affects the statement, only to learn whether it
// has findings, and again for each report. So *whether* it reports may depend
// only on the op, its regions, its parent and its operands' definitions and
// facts. Its message, range and fixes may depend on anything, uses included.

#ifndef MLIRD_CHECKS_OPS_RULECONTEXT_H
#define MLIRD_CHECKS_OPS_RULECONTEXT_H

#include "checks/base/Rule.h"
#include "checks/ops/OpContext.h"

#include "llvm/ADT/Twine.h"

namespace mlird {

class RuleContext;

/// How much of a finding the caller will use.
enum class Detail : uint8_t { Verdict, Message, Fixes };

/// A handle for adding notes and fixes to the diagnostic that was reported
/// last. It is valid until the next one is reported.
class Finding {
public:
  Finding(RuleContext &ctx, Diagnostic &diagnostic)
      : ctx(&ctx), diagnostic(&diagnostic) {}

  Finding &note(Range range, const llvm::Twine &message);
  /// Proposes a fix, best first. It is offered only if, when tried, it removes
  /// this diagnostic and adds no error, so a guess that may fail is welcome.
  Finding &fix(const llvm::Twine &title, std::vector<Edit> edits);
  /// The same, for a fix that keeps what is computed and the signature.
  Finding &safeFix(const llvm::Twine &title, std::vector<Edit> edits);
  /// Whether fixes are wanted. Ask before working any out.
  bool wantsFixes() const;
  /// Marks the op's written result types as possibly wrong, so that uses which
  /// give them another type are not reported. Whether a rule calls this must
  /// not depend on the uses.
  Finding &doubtResults();
  /// Records that the message repeats these words from MLIR.
  Finding &quotesMlir(StringRef words);
  /// Marks the arguments of one of the op's regions as the fault, so that the
  /// report looks for a missing label.
  Finding &blameRegionArguments();
  RuleContext &subject() const { return *ctx; }

private:
  RuleContext *ctx;
  Diagnostic *diagnostic;
};

class RuleContext : public OpContext {
public:
  explicit RuleContext(Piece &piece, Detail detail = Detail::Verdict)
      : OpContext(piece), wanted(detail) {}

  Finding report(const Rule &rule, Range range, const llvm::Twine &message);
  Detail detail() const { return wanted; }
  /// Whether there is an error among the findings from index `first` on.
  bool hasError(size_t first = 0) const;
  std::vector<Diagnostic> &diagnostics() { return found; }
  bool doubtsResults() const { return doubted; }
  /// Declares that the check on entry depends on any statement of the same
  /// function. Each edit there then checks this statement again, so use it
  /// sparingly.
  void dependOnFunction() { looksFar = true; }
  bool dependsOnFunction() const { return looksFar; }

private:
  friend class Finding;

  Detail wanted;
  bool doubted = false;
  bool looksFar = false;
  std::vector<Diagnostic> found;
};

} // namespace mlird

#endif
