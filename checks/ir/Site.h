// One statement as a rule sees it: the op, what is known of its operands, where
// its parts are written, and somewhere to report.
//
// A check runs whenever an edit reaches the statement, only to learn whether it
// has findings, and again for each report. So *whether* it reports may depend
// only on the op, its regions, its parent and its operands' definitions and
// facts. What it says, where, and its fixes may look anywhere, uses included.
// The text is scanned on first use: leave it alone until there is a finding.

#ifndef MLIRD_CHECKS_IR_SITE_H
#define MLIRD_CHECKS_IR_SITE_H

#include "checks/CheckOptions.h"
#include "checks/ir/Piece.h"
#include "checks/rules/Rule.h"
#include "checks/shapes/Fact.h"
#include "checks/syntax/StatementText.h"

#include "llvm/ADT/Twine.h"

namespace mlird {

/// How much of a finding the caller will use.
enum class Detail : uint8_t { Verdict, Message, Fixes };

/// Adds to a diagnostic that was just reported, until the next is.
class Finding {
public:
  Finding(Site &site, Diagnostic &diagnostic)
      : site(&site), diagnostic(&diagnostic) {}

  Finding &note(Range range, const llvm::Twine &message);
  /// Proposes a fix, best first. It is offered only if, when tried, it removes
  /// this diagnostic and adds no error, so a guess that may fail is welcome.
  Finding &fix(const llvm::Twine &title, std::vector<Edit> edits);
  /// The same, for a fix that keeps what is computed and the signature.
  Finding &safeFix(const llvm::Twine &title, std::vector<Edit> edits);
  /// Whether fixes are wanted. Ask before working any out.
  bool wantsFixes() const;
  /// The written result types may be the fault. Uses that give them another
  /// type are then echoes, and are not reported. This may not depend on uses.
  Finding &doubtResults();
  Site &subject() const { return *site; }

private:
  Site *site;
  Diagnostic *diagnostic;
};

class Site {
public:
  /// A site that is only looked at, such as that of a user of a value, needs
  /// no `detail`.
  explicit Site(Piece &piece, Detail detail = Detail::Verdict);

  Piece &piece() const { return *subject; }
  Part &part() const { return *subject->part; }
  const Statement &statement() const { return *subject->statement; }
  /// Null before the parser has run, and if the statement was not read.
  mlir::Operation *op() const { return subject->op(); }
  mlir::MLIRContext *context() const;
  const CheckOptions &options() const;

  // What is known.

  /// Null if nothing is known beyond the type.
  const Fact *factOf(mlir::Value value) const;
  /// The sizes from the type and the facts. Nothing if the rank is unknown or
  /// the type is not shaped.
  std::optional<Numbers> shapeOf(mlir::Value value) const;
  /// The elements of a small integer constant, written or computed.
  std::optional<Numbers> elementsOf(mlir::Value value) const;
  /// Null if the value is undefined or comes from a faulty statement.
  Definition *definitionOf(mlir::Value value) const;

  // Where it is written. Each falls back on the nearest thing that can be
  // found, and at last on the op's name.

  const StatementText &text() const;
  Range opNameRange() const { return text().opNameRange(); }
  /// `%src` or `%pair#1`.
  StringRef operandName(unsigned index) const;
  Range operandRange(unsigned index) const;
  /// Empty if the result has no name.
  std::string resultName(unsigned index) const;
  /// The value of an attribute that is written as `name = value`.
  Range attributeRange(StringRef name) const;

  // These do not fall back, so they are fit for edits. In `arith.addf %a, %b :
  // f32`, all three types have the same range. An alias is a type's range too.

  std::optional<Range> operandTypeRange(unsigned index) const;
  std::optional<Range> resultTypeRange(unsigned index) const;
  /// Where the statement gives the type of one of its definitions or uses.
  std::optional<Range> typeRangeOf(const Definition &definition,
                                   unsigned number) const;
  std::optional<Range> typeRangeOf(const Use &use) const;

  // Reporting.

  Finding report(const Rule &rule, Range range, const llvm::Twine &message);
  Detail detail() const { return wanted; }
  bool hasError() const;
  std::vector<Diagnostic> &diagnostics() { return found; }
  bool doubtsResults() const { return doubted; }

private:
  friend class Finding;

  const Use *useOfOperand(unsigned index) const;

  Piece *subject;
  Detail wanted;
  bool doubted = false;
  mutable std::unique_ptr<StatementText> scanned;
  std::vector<Diagnostic> found;
};

/// As MLIR prints it.
std::string spell(mlir::Type type);

} // namespace mlird

#endif
