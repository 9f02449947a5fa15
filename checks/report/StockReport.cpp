#include "checks/report/StockReport.h"

#include "checks/ir/MlirMessages.h"
#include "checks/ir/Piece.h"
#include "checks/rules/basics/BasicRules.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementText.h"

namespace mlird {
namespace {

/// What an op's verifier said, if MLIR says the same of the whole file.
std::string verifierWords(StringRef message) {
  return says(message, Says::OpPrefix) ? message.str() : std::string();
}

StockReport parserReport(const Outline &outline, const Statement &statement,
                         const Diagnostic &diagnostic) {
  const PieceExtras *extras = statement.piece->extras.get();
  if (!extras || !extras->failureAt ||
      !StringRef(extras->failure).contains(diagnostic.mlirMessage) ||
      diagnostic.mlirMessage.empty())
    return {diagnostic.range.begin};
  uint32_t at = statement.rangeOf({extras->failureAt, 0}).begin;
  const Segment &segment = outline.segmentAt(diagnostic.range.begin);
  if (at < segment.codeRange().end)
    return {at, diagnostic.mlirMessage};
  // In the whole file, the parser would have read on, and might want more.
  if (says(diagnostic.mlirMessage, Says::StartsWithExpected) || !segment.next ||
      !segment.next->statement)
    return {diagnostic.range.begin};
  return {segment.next->codeRange().begin, diagnostic.mlirMessage};
}

StockReport reportForRule(const Outline &outline, const Statement &statement,
                          const Diagnostic &diagnostic) {

  uint32_t marked = diagnostic.range.begin;
  if (diagnostic.isOf(syntaxError))
    return parserReport(outline, statement, diagnostic);
  if (llvm::is_contained(
          {&undefinedValue, &undefinedBlock, &undefinedAlias, &unknownOp},
          diagnostic.source))
    return {marked};
  if (const Statement *rejected =
          diagnostic.rejectedStatement
              ? outline.statementAt(*diagnostic.rejectedStatement)
              : nullptr)
    return {StatementText(*rejected).opNameRange().begin,
            verifierWords(diagnostic.mlirMessage)};
  uint32_t opName = StatementText(statement).opNameRange().begin;
  if (diagnostic.isOf(verifier))
    return {opName, verifierWords(diagnostic.mlirMessage)};
  if (diagnostic.related.empty())
    return {opName};
  uint32_t other = diagnostic.related.front().range.begin;
  if (diagnostic.isOf(dominance))
    return {opName, {}, other};
  // Blocks and aliases get no note.
  if (diagnostic.isOf(redefinition) &&
      StringRef("^#!").contains(outline.text({marked, marked + 1})))
    return {marked};
  // The parser blames the later of two mentions that disagree.
  if (diagnostic.isOf(typeMismatch) || diagnostic.isOf(redefinition))
    return {std::max(marked, other), {}, std::min(marked, other)};
  return {opName};
}

} // namespace

StockReport predictStockReport(const Outline &outline,
                               const Statement &statement,
                               const Diagnostic &diagnostic) {
  StockReport report = reportForRule(outline, statement, diagnostic);
  // StableHLO, CHLO and mhlo are read by mlird's own code.
  if (StatementText(statement).opName().split('.').first.ends_with("hlo"))
    report.words.clear();
  return report;
}

} // namespace mlird
