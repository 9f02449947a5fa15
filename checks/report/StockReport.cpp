#include "checks/report/StockReport.h"

#include "checks/ir/Piece.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementText.h"

namespace mlird {
namespace {

/// The `verifier` rule passes on what an op said, with an operand's name added.
std::string verifierWords(StringRef message) {
  if (!message.starts_with("'") || !message.contains("' op ") ||
      message.ends_with("has a block without a terminator"))
    return {};
  auto [start, name] = message.split(" (%");
  return (start + name.split(')').second).str();
}

StockReport parserReport(const Outline &outline, const Statement &statement,
                         const Diagnostic &diagnostic) {
  const PieceExtras *extras = statement.piece->extras.get();
  if (!extras || !extras->failureAt ||
      !StringRef(extras->failure).contains(diagnostic.message))
    return {diagnostic.range.begin};
  uint32_t at = statement.rangeOf({extras->failureAt, 0}).begin;
  const Segment &segment = outline.segmentAt(diagnostic.range.begin);
  if (at < segment.codeRange().end)
    return {at, diagnostic.message};
  // In the whole file, the parser would have read on, and might want more.
  if (diagnostic.message.starts_with("expected") || !segment.next ||
      !segment.next->statement)
    return {diagnostic.range.begin};
  return {segment.next->codeRange().begin, diagnostic.message};
}

StockReport reportForRule(const Outline &outline, const Statement &statement,
                          const Diagnostic &diagnostic) {
  StringRef rule = diagnostic.rule;
  uint32_t marked = diagnostic.range.begin;
  if (rule == "syntax")
    return parserReport(outline, statement, diagnostic);
  if (llvm::is_contained({"undefined-value", "undefined-block",
                          "undefined-alias", "unknown-op"},
                         rule))
    return {marked};
  uint32_t opName = StatementText(statement).opNameRange().begin;
  if (rule == "verifier")
    return {opName, verifierWords(diagnostic.message)};
  if (diagnostic.related.empty())
    return {opName};
  uint32_t other = diagnostic.related.front().range.begin;
  if (rule == "dominance")
    return {opName, {}, other};
  // Blocks and aliases get no note.
  if (rule == "redefinition" &&
      StringRef("^#!").contains(outline.text({marked, marked + 1})))
    return {marked};
  // The parser blames the later of two mentions that disagree.
  if (rule == "type-mismatch" || rule == "redefinition")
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
