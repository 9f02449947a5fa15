#include "checks/report/NewerMlir.h"

#include "checks/ir/Context.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Part.h"
#include "checks/rules/basics/Compiler.h"
#include "checks/syntax/Outline.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {

namespace {

/// Fewer failures of a kind are more likely typos.
constexpr size_t minAlikeFailures = 3;

const Piece *pieceOf(const Outline &outline, const Diagnostic &diagnostic) {
  const Statement *statement = outline.statementAt(diagnostic.statement.begin);
  return statement && diagnostic.severity == Severity::Error ? statement->piece
                                                             : nullptr;
}

bool isUnparsed(const Piece &piece) {
  return piece.reading == Reading::Broken &&
         piece.extras->failureKind != ParseFailure::UndefinedAlias &&
         piece.extras->failureKind != ParseFailure::TooDeep &&
         StringRef(piece.extras->opName).contains('.');
}

} // namespace

std::string opRejectedByMlir(const Outline &outline,
                             const Diagnostic &diagnostic) {
  const Piece *piece = pieceOf(outline, diagnostic);
  if (!piece || !standsForMlir(diagnostic))
    return "";
  if (isUnparsed(*piece))
    return piece->extras->opName;
  bool isInvalidOp = piece->op() && (isInvalid(piece->checks.onEntry) ||
                                     isInvalid(piece->checks.onExit));
  return isInvalidOp ? piece->op()->getName().getStringRef().str() : "";
}

void mentionNewerMlir(const Outline &outline, Report &report) {
  // The op's name and MLIR's message.
  using Failure = std::pair<StringRef, StringRef>;
  std::vector<std::pair<Diagnostic *, Failure>> failures;
  std::map<Failure, size_t> counts;
  for (Diagnostic &diagnostic : report.diagnostics) {
    if (diagnostic.severity != Severity::Error)
      continue;
    const Piece *piece = pieceOf(outline, diagnostic);
    if (!piece || !isUnparsed(*piece) || !standsForMlir(diagnostic))
      continue;
    StringRef op = piece->extras->opName;
    mlir::MLIRContext &context = piece->part->context().mlir();
    if (!isKnownDialect(context, op.split('.').first) || opTableOf(context, op))
      continue;
    failures.emplace_back(&diagnostic, Failure{op, piece->extras->failure});
    ++counts[failures.back().second];
  }
  for (auto &[diagnostic, failure] : failures) {
    if (counts[failure] < minAlikeFailures)
      continue;
    diagnostic->message += llvm::formatv(
        " ({0} '{1}' ops fail alike, so the file may be from a newer MLIR than "
        "{2}: check it with your own compiler, by --with or the editor's "
        "mlird.compiler.command, or list the op under \"unchecked\" in "
        ".mlird.json)",
        counts[failure], failure.first, LLVM_VERSION_MAJOR);
    return;
  }
}

} // namespace mlird
